/* Things that move: what is recorded, what is shown, and when they rest. */
#include "simulated/simulated.h"

#define PERIOD 120
/* Things hurry in a rival's wind-up, to be where they were for its throw. */
#define RIVALS_PACE 3
#define LONGEST_GAP_STEPS 10
#define SEALS_FOR_A_HIT "seal hits 1\nseal hits 2\nseal hits 3\narrows 6\n"
#define SWINGING SEALS_FOR_A_HIT "venue hall\nperiod 2\npot x 1000 swing 150\n"
#define GUSTY                                                                  \
    SEALS_FOR_A_HIT "venue hall\nperiod 2\nwind 3\ngust 5\npot x 1000\n"
#define RIVAL_THROWS "rival-throw mouth 45 6.3 7\nrival-throw mouth 45 6.3 95\n"
#define RIVAL "rival scholar Wen\n" RIVAL_THROWS RIVAL_THROWS RIVAL_THROWS
#define REPEAT "\033[32;1:2u"

static const struct way {
    const char *name, *press, *release;
    bool key_up;
} ways[] = {
    {"mouse", BUTTON_DOWN, BUTTON_UP, false},
    {"key-up", SPACE_DOWN, SPACE_UP, true},
    {"taps", " ", " ", false},
    {"touch", "\033[<0;4;12M\033[<0;4;12m", "\033[<0;9;5M\033[<0;9;5m", false},
};

static struct trial trial;
static struct {
    int step;
    nanos sent;
} last_frame;
static struct sentence story;

static void
expect_no_jump(struct terminal *terminal, void *context)
{
    int step = machine_step_on_screen(),
        moved = (step - last_frame.step + PERIOD) % PERIOD;
    int64_t passed = steps_between(last_frame.sent, terminal->was_sent) + 1;
    int pace = terminal_shows(terminal, "▸Wen") ? RIVALS_PACE : 1;

    (void)context;
    HOLDS(moved <= pace * (LESSER(passed, LONGEST_GAP_STEPS) + 1),
          "%s: from step %d to %d in %d:\n%.2000s", story.text, last_frame.step,
          step, (int)passed, terminal_screen(terminal));
    last_frame.step = step;
    last_frame.sent = terminal->was_sent;
}

static struct terminal *
begin_trial(struct setup setup, const char *lines, const char *options)
{
    setup.cols = 40;
    setup.rows = 12;
    machine_notes_steps = true;

    struct terminal *terminal = begin_game(
        setup,
        sentence("trial %s %s", write_trial(lines, &trial).text, options).text);

    last_frame.step = machine_step_on_screen();
    last_frame.sent = terminal->was_sent;
    return terminal;
}

/* A trial keeps only a try that earns a seal, so the tests throw hits. */
static bool
would_hit(struct terminal *terminal, struct attempt *attempt)
{
    *attempt =
        (struct attempt){.launch = {terminal_reading(terminal, "Angle") / 10,
                                    terminal_reading(terminal, "Power")},
                         .step = machine_step_on_screen()};
    return attempt_throw(attempt, &trial.scene.field).fate == FATE_POT;
}

/* Cancels each charge in which no frame shows a hit. */
static struct attempt
hit_by_sight(struct terminal *terminal, const struct way *way, struct rng *rng)
{
    struct attempt seen;

    for (int tries = 0; tries < 50; tries++) {
        terminal_run_for(terminal, MILLISECONDS(rng_between(rng, 900, 1500)));
        terminal_send(terminal, UP DOWN);
        terminal_send(terminal, way->press);
        watch_meter(terminal, 800);
        WAIT_UNTIL(terminal, would_hit(terminal, &seen) ||
                                 seen.launch.power_hundredths > 1350);
        if (would_hit(terminal, &seen)) {
            terminal_send(terminal, way->release);
            return seen;
        }
        terminal_send(terminal, RIGHT_CLICK);
        if (way->key_up || way == ways)
            terminal_send(terminal, way->release);
    }
    give_up("%s: no frame showed a hit", story.text);
}

static void
expect_steps_seen(const struct way *way, uint64_t seed)
{
    struct rng rng = {seed};
    struct setup setup = {.key_up = way->key_up, .seed = seed};

    setup.round_trip = MILLISECONDS(rng_between(&rng, 0, 400));
    setup.jitter = MILLISECONDS(rng_between(&rng, 0, 40));
    story = sentence("%s, seed %d", way->name, (int)seed);

    struct terminal *terminal = begin_trial(setup, SWINGING RIVAL, "");

    /* The first tap brings the Throw button. */
    if (strcmp(way->name, "touch") == 0)
        tap(terminal, 10, 5);
    terminal_run_for(terminal, SECONDS(1));
    aim_at(terminal, 500);
    last_frame.step = machine_step_on_screen();
    terminal->on_frame = expect_no_jump;
    for (int arrow = 0; arrow < 2; arrow++) {
        struct attempt seen = hit_by_sight(terminal, way, &rng);

        terminal_wait_for(terminal, sentence(" %d/6", arrow + 2).text);

        struct attempt kept = kept_try(0, &trial).seat[0].attempt[arrow];

        HOLDS(kept.step == seen.step &&
                  kept.launch.power_hundredths == seen.launch.power_hundredths,
              "%s: saw step %d, and threw at %d", story.text, seen.step,
              kept.step);
    }
    terminal->on_frame = NULL;
    terminal_free(terminal);
}

START_TEST(an_arrow_leaves_at_the_step_seen_and_the_pot_never_jumps)
{
    const char *more = getenv("TOUHU_SEEDS");
    int seeds = more != NULL ? (int)strtol(more, NULL, 10) : 3;

    for (int seed = 0; seed < seeds * COUNT(ways); seed++)
        expect_steps_seen(&ways[seed % COUNT(ways)], (uint64_t)seed);
}
END_TEST

START_TEST(the_pot_swings_on_through_a_cancel_and_a_throw_taken_back)
{
    for (int round_trip = 0; round_trip <= 400; round_trip += 130) {
        struct terminal *terminal =
            begin_trial((struct setup){.round_trip = MILLISECONDS(round_trip),
                                       .key_up = true},
                        SWINGING, "");

        story = sentence("%d ms", round_trip);
        terminal->on_frame = expect_no_jump;
        terminal_send(terminal, SPACE_DOWN);
        watch_meter(terminal, 700);
        terminal_send(terminal, SPACE_UP);
        terminal_run_for(terminal, MILLISECONDS(60));
        terminal_send(terminal, REPEAT);
        WAIT_UNTIL(terminal, !is_charging(terminal));
        watch_meter(terminal, 1000);
        terminal_send(terminal, RIGHT_CLICK SPACE_UP);
        terminal_run_for(terminal, SECONDS(3));
        SHOWS(terminal, " 1/6");
        terminal->on_frame = NULL;
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(things_rest_when_the_player_is_away_and_go_on_from_there)
{
    static const char *const scenes[] = {SWINGING, GUSTY};

    for (int i = 0; i < COUNT(scenes); i++) {
        struct terminal *terminal = begin_trial(PLAIN, scenes[i], "");

        story = sentence("scene %d", i);
        terminal->on_frame = expect_no_jump;
        terminal_send(terminal, UP);
        terminal_run_for(terminal, SECONDS(14));
        ck_assert(!machine_is_asleep());
        terminal_run_for(terminal, SECONDS(1));

        size_t sent = terminal->log.length;
        int step = machine_step_on_screen();

        ck_assert(machine_is_asleep());
        terminal_run_for(terminal, MILLISECONDS(60700));
        ck_assert_uint_eq(terminal->log.length, sent);
        terminal_send(terminal, UP);
        terminal_run_for(terminal, MILLISECONDS(505));
        ck_assert_int_eq(machine_step_on_screen(), (step + 30) % PERIOD);
        terminal->on_frame = NULL;
        terminal_free(terminal);
    }
}
END_TEST

static void
press(struct terminal *terminal, const char *keys)
{
    terminal_send(terminal, keys);
    terminal_run_for(terminal, MILLISECONDS(100));
}

START_TEST(untimed_play_stands_still_at_the_moment_that_is_set)
{
    const int moment = 3 * NUDGE_STEPS;
    struct terminal *terminal = begin_trial(PLAIN, SWINGING, "--untimed");
    struct attempt seen;

    ck_assert(machine_is_asleep());
    ck_assert_int_eq(machine_step_on_screen(), 0);
    press(terminal, "<,");
    ck_assert_int_eq(machine_step_on_screen(), PERIOD - 2 * NUDGE_STEPS);
    press(terminal, ">.>.>");
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(machine_step_on_screen(), moment);
    for (int more = 0; !would_hit(terminal, &seen); more++) {
        ck_assert_int_lt(more, 50);
        press(terminal, "+");
    }
    press(terminal, " ");
    terminal_wait_for(terminal, " 2/6");
    ck_assert_int_eq(kept_try(0, &trial).seat[0].attempt[0].step, moment);
    terminal_free(terminal);
}
END_TEST

SUITE(moving, an_arrow_leaves_at_the_step_seen_and_the_pot_never_jumps,
      the_pot_swings_on_through_a_cancel_and_a_throw_taken_back,
      things_rest_when_the_player_is_away_and_go_on_from_there,
      untimed_play_stands_still_at_the_moment_that_is_set)
