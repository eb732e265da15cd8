/* A stall never costs an arrow, and is never a pause button. */
#include "simulated/simulated.h"

#define REPEAT_GAP MILLISECONDS(33)
#define REPEAT_DELAY MILLISECONDS(400)

static void
expect_given_back(struct terminal *terminal)
{
    terminal_run_for(terminal, SECONDS(12));
    SHOWS(terminal, GIVEN_BACK);
    ck_assert_int_eq(saved_attempts().attempts, 0);
    terminal_free(terminal);
}

START_TEST(the_first_fumble_is_forgiven_and_the_second_is_not)
{
    struct terminal *terminal =
        begin_game((struct setup){.round_trip = MILLISECONDS(200),
                                  .jitter = MILLISECONDS(30)},
                   MATCH);

    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, "Forgiven");
    terminal_send(terminal, BUTTON_UP "x");
    wait_until_ready(terminal);
    SHOWS(terminal, "Arrow 1/12");
    terminal_send(terminal, UP BUTTON_DOWN);
    terminal_wait_for(terminal, "Fumbled");
    terminal_wait_for(terminal, "Arrow 2/12");
    terminal_free(terminal);
}
END_TEST

START_TEST(a_held_space_goes_on_across_a_short_stall)
{
    for (int way = 1; way <= 3; way++) {
        struct terminal *terminal = begin_game(PLAIN, MATCH);

        terminal_send(terminal, " ");
        terminal_run_for(terminal, REPEAT_DELAY);
        repeat_until(terminal, " ", 900);
        stall(terminal, way & 1, way & 2, MILLISECONDS(200));

        int seen = repeat_until(terminal, " ", 1300);

        ck_assert_int_eq(saved_attempts().attempts, 0);
        terminal_send(terminal, " ");
        terminal_run_for(terminal, SECONDS(1));
        ck_assert_int_eq(saved_power(), seen);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_meter_that_ran_over_the_top_unseen_gives_the_arrow_back)
{
    static const int stalls[][2] = {{900, 1000}, {1300, 400}, {1200, 300}};

    for (int i = 0; i < COUNT(stalls); i++) {
        struct terminal *terminal = begin_game(PLAIN, MATCH);

        terminal_send(terminal, BUTTON_DOWN);
        watch_meter(terminal, stalls[i][0]);
        stall(terminal, true, true, MILLISECONDS(stalls[i][1]));
        expect_given_back(terminal);
    }
}
END_TEST

START_TEST(a_release_caught_in_a_stall_is_thrown_only_if_that_is_very_short)
{
    static const int stalls_ms[] = {30, 400, 10000};

    for (int i = 0; i < COUNT(stalls_ms); i++) {
        struct terminal *terminal = begin_game(PLAIN, MATCH);

        terminal_send(terminal, BUTTON_DOWN);
        ck_assert_int_eq(watch_meter(terminal, 903), 903);
        stall(terminal, true, true, MILLISECONDS(stalls_ms[i]));
        terminal_send(terminal, BUTTON_UP);
        if (i > 0) {
            expect_given_back(terminal);
            continue;
        }
        terminal_run_for(terminal, SECONDS(2));
        ck_assert_int_eq(saved_power(), 903);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_frozen_terminal_is_no_pause_button)
{
    static const char *const commands[] = {"daily", "classic"};

    for (int i = 0; i < COUNT(commands); i++) {
        struct terminal *terminal = begin_game(PLAIN, commands[i]);

        terminal_send(terminal, BUTTON_DOWN);
        watch_meter(terminal, 903);
        stall(terminal, true, false, SECONDS(3));
        terminal_run_for(terminal, MILLISECONDS(600));
        terminal_send(terminal, BUTTON_UP);
        expect_given_back(terminal);
    }
}
END_TEST

START_TEST(presses_made_blind_in_a_long_stall_do_nothing)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    stall(terminal, true, false, SECONDS(30));
    for (int press = 0; press < 28; press++) {
        terminal_send(terminal, " ");
        terminal_run_for(terminal, SECONDS(1));
    }
    expect_given_back(terminal);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_never_stalled)
{
    struct terminal *terminal =
        begin_game((struct setup){.silent = true}, MATCH);

    terminal_send(terminal, " ");

    int seen = watch_meter(terminal, 1400);

    terminal_send(terminal, " ");
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(saved_power(), seen);
    terminal_free(terminal);
}
END_TEST

/* With no `release`, letting go is only that the repeats stop. */
static const struct way {
    const char *name, *press, *repeat, *release;
    bool key_up;
} ways[] = {
    {"mouse", BUTTON_DOWN, NULL, BUTTON_UP, false},
    {"two taps", " ", NULL, " ", false},
    {"Enter", " ", NULL, "\r", false},
    {"a held Space", " ", " ", NULL, false},
    {"kitty", SPACE_DOWN, "\033[32;1:2u", SPACE_UP, true},
    {"repeats as presses", SPACE_DOWN, SPACE_DOWN, SPACE_UP, true},
    {"releases before repeats", SPACE_DOWN, SPACE_UP "\033[32;1:2u", SPACE_UP,
     true},
    {"touch", "\033[<0;4;12M\033[<0;4;12m", NULL, "\033[<0;9;5M\033[<0;9;5m",
     false},
};

/*
 * Holds on until the meter shows the power, or loses patience. Returns the
 * power on screen as the player let go, or 0 if no charge was showing.
 */
static int
throw_under_stalls(struct terminal *terminal, const struct way *way,
                   struct rng *rng)
{
    int wanted = rng_between(rng, 950, 1250), seen = 0;
    nanos began = terminal_clock(), next_repeat = began + REPEAT_DELAY;
    nanos next_stall = began + MILLISECONDS(rng_between(rng, 0, 1500));
    nanos patience = began + terminal->setup.round_trip +
                     MILLISECONDS(rng_between(rng, 600, 1500));

    terminal_send(terminal, way->press);
    while (seen < wanted && terminal_clock() < patience) {
        terminal_run_for(terminal, MILLISECONDS(3));
        if (terminal_clock() >= next_stall) {
            int direction = rng_between(rng, 1, 3);

            stall(terminal, direction & 1, direction & 2,
                  MILLISECONDS(rng_between(rng, 20, 50)
                               << rng_between(rng, 0, 5)));
            next_stall += MILLISECONDS(rng_between(rng, 100, 1500));
        }

        bool repeats = way->repeat != NULL && terminal_clock() >= next_repeat;

        if (way->release != NULL || repeats)
            seen =
                is_charging(terminal) ? terminal_reading(terminal, "Power") : 0;
        if (repeats) {
            terminal_send(terminal, way->repeat);
            next_repeat += REPEAT_GAP;
        }
    }
    /* Whoever sees no meter gives up with Esc, and taps no second time. */
    if (way->release != NULL)
        terminal_send(terminal, seen > 0 || way->key_up || way == ways
                                    ? way->release
                                    : "\033[27u");
    return seen;
}

static void
expect_only_powers_seen(const struct way *way, uint64_t seed, int *thrown,
                        int *given_back)
{
    struct rng rng = {seed};
    struct setup setup = {
        .cols = 40, .rows = 12, .key_up = way->key_up, .seed = seed};

    setup.round_trip = MILLISECONDS(rng_between(&rng, 0, 400));
    setup.jitter = MILLISECONDS(rng_between(&rng, 0, 40));

    struct terminal *terminal = begin_game(setup, MATCH);

    /* The first tap brings the Throw button. */
    if (strcmp(way->name, "touch") == 0)
        tap(terminal, 10, 5);
    terminal_run_for(terminal, SECONDS(2));
    for (int turn = 0, before = 0; turn < 8; turn++) {
        int seen = throw_under_stalls(terminal, way, &rng);

        terminal_run_for(terminal, SECONDS(8));

        struct seat saved = saved_attempts();
        const struct attempt *last = &saved.attempt[before];

        HOLDS(saved.attempts == before ||
                  (saved.attempts == before + 1 && !last->fumbled &&
                   last->launch.power_hundredths == seen),
              "%s, seed %d, turn %d: saw %d, and %s %d", way->name, (int)seed,
              turn, seen, last->fumbled ? "fumbled" : "threw",
              last->launch.power_hundredths);
        ++*(saved.attempts > before ? thrown : given_back);
        before = saved.attempts;
    }
    terminal_free(terminal);
}

START_TEST(under_any_stalls_an_arrow_is_spent_only_with_the_power_seen)
{
    const char *more = getenv("TOUHU_SEEDS");
    int seeds = more != NULL ? (int)strtol(more, NULL, 10) : 6;

    for (const struct way *way = ways; way < ways + COUNT(ways); way++) {
        int thrown = 0, given_back = 0;

        for (int seed = 0; seed < seeds; seed++)
            expect_only_powers_seen(
                way, (uint64_t)seed * COUNT(ways) + (uint64_t)(way - ways),
                &thrown, &given_back);
        HOLDS(thrown > given_back && given_back > 0,
              "%s: %d thrown, %d given back", way->name, thrown, given_back);
    }
}
END_TEST

START_TEST(the_tap_that_was_to_end_a_stalled_charge_starts_no_other)
{
    for (int round_trip = 0; round_trip <= 300; round_trip += 300) {
        struct terminal *terminal = begin_game(
            (struct setup){.round_trip = MILLISECONDS(round_trip)}, MATCH);

        terminal_send(terminal, " ");
        watch_meter(terminal, 700);
        stall(terminal, true, true, SECONDS(1));
        terminal_wait_for(terminal, GIVEN_BACK);
        terminal_run_for(terminal, MILLISECONDS(100));
        terminal_send(terminal, " ");
        expect_given_back(terminal);
    }
}
END_TEST

START_TEST(a_terminal_that_stops_answering_for_good_can_throw_again)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    terminal->setup.silent = true;
    terminal_send(terminal, UP);
    terminal_run_for(terminal, SECONDS(31));
    terminal_send(terminal, " ");

    int seen = watch_meter(terminal, 1200);

    terminal_send(terminal, " ");
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(saved_power(), seen);
    terminal_free(terminal);
}
END_TEST

SUITE(stalls, under_any_stalls_an_arrow_is_spent_only_with_the_power_seen,
      the_first_fumble_is_forgiven_and_the_second_is_not,
      a_held_space_goes_on_across_a_short_stall,
      a_meter_that_ran_over_the_top_unseen_gives_the_arrow_back,
      a_release_caught_in_a_stall_is_thrown_only_if_that_is_very_short,
      a_frozen_terminal_is_no_pause_button,
      presses_made_blind_in_a_long_stall_do_nothing,
      a_terminal_that_never_answers_is_never_stalled,
      the_tap_that_was_to_end_a_stalled_charge_starts_no_other,
      a_terminal_that_stops_answering_for_good_can_throw_again)
