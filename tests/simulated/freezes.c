/* A frozen picture never costs an arrow, and a steady one never returns it. */
#include "simulated/rhythm.h"
#include "simulated/simulated.h"

#define LINK ((struct setup){.round_trip = MILLISECONDS(80), .key_up = true})
#define MEANT 1085
#define STEP_POWER 13

static const struct gesture *const gestures[] = {&by_mouse, &by_key_up,
                                                 &by_taps};

static void
expect_no_flight(struct terminal *terminal, void *context)
{
    (void)context;
    HOLDS(terminal_reading(terminal, "Speed") == 0, "a flight was shown");
}

/* Lets go as the meter should read MEANT, when the picture has stood that long.
 */
static void
let_go_in_a_freeze(struct terminal *terminal, const struct gesture *gesture,
                   int frozen_ms, bool both_ways)
{
    terminal_send(terminal, gesture->press);
    watch_meter(terminal,
                MEANT - STEP_POWER * frozen_ms * STEPS_PER_SECOND / 1000);
    stall(terminal, true, both_ways, MILLISECONDS(frozen_ms + 10));
    terminal_run_for(terminal, MILLISECONDS(frozen_ms));
    terminal_send(terminal, gesture->release);
    terminal_run_for(terminal, SECONDS(2));
}

START_TEST(a_release_on_a_frozen_picture_comes_back_before_any_flight)
{
    static const int freezes[] = {100, 150, 300, 450};

    for (int i = 0; i < 2 * COUNT(gestures); i++) {
        const struct gesture *gesture = gestures[i / 2];
        struct terminal *terminal = begin_game(LINK, MATCH);

        /* After one throw, the game lets an arrow go without waiting for
         * repeats. */
        throw_exactly(terminal, gesture, (struct launch){450, 695});
        terminal_run_for(terminal, SECONDS(4));
        terminal->on_frame = expect_no_flight;
        for (int freeze = 0; freeze < COUNT(freezes); freeze++) {
            let_go_in_a_freeze(terminal, gesture, freezes[freeze], i % 2);
            SHOWS(terminal, GIVEN_BACK);
        }
        ck_assert_int_eq(saved_attempts().attempts, 1);
        terminal->on_frame = NULL;
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_keys_press_and_release_that_a_stall_brings_together_name_the_link)
{
    for (int i = 1; i < COUNT(gestures); i++) {
        struct terminal *terminal = begin_game(LINK, MATCH);

        stall(terminal, true, true, MILLISECONDS(550));
        terminal_send(terminal, gestures[i]->press);
        terminal_run_for(terminal, MILLISECONDS(500));
        terminal_send(terminal, gestures[i]->release);
        terminal_run_for(terminal, SECONDS(2));
        SHOWS(terminal, GIVEN_BACK);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_reflex_to_the_meters_leap_comes_back_and_a_later_release_counts)
{
    for (int after_ms = 100; after_ms <= 300; after_ms += 200) {
        struct terminal *terminal = begin_game(LINK, MATCH);

        terminal_send(terminal, BUTTON_DOWN);
        watch_meter(terminal, 700);
        stall(terminal, true, true, MILLISECONDS(300));
        terminal_run_for(terminal, MILLISECONDS(300 + after_ms));
        terminal_send(terminal, BUTTON_UP);
        terminal_run_for(terminal, SECONDS(1));
        ck_assert_int_eq(saved_attempts().attempts, after_ms > 100);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_meter_that_waits_at_full_power_is_thrown_however_long_it_stood)
{
    struct terminal *terminal = begin_game(LINK, "classic --pot 1300");

    terminal_send(terminal, UP DOWN BUTTON_DOWN);
    watch_meter(terminal, FULL_POWER);
    stall(terminal, true, true, MILLISECONDS(300));
    terminal_run_for(terminal, MILLISECONDS(200));
    terminal_send(terminal, BUTTON_UP);
    terminal_wait_for(terminal, "Hits 1/1");
    terminal_free(terminal);
}
END_TEST

/* A trial's goal stands on the same line. */
START_TEST(where_things_move_a_press_on_a_frozen_picture_comes_back_too)
{
    struct terminal *terminal = begin_game(LINK, "trial 31");

    stall(terminal, true, false, MILLISECONDS(300));
    terminal_run_for(terminal, MILLISECONDS(200));
    terminal_send(terminal, BUTTON_DOWN);
    terminal_run_for(terminal, MILLISECONDS(900));
    terminal_send(terminal, BUTTON_UP);
    terminal_run_for(terminal, SECONDS(1));
    SHOWS(terminal, GIVEN_BACK);
    SHOWS(terminal, "Arrow 1/6");
    terminal_free(terminal);
}
END_TEST

START_TEST(after_three_returns_untimed_play_is_offered_for_this_run_only)
{
    struct terminal *terminal = begin_game(LINK, MATCH);

    for (int returns = 0; returns < 3; returns++) {
        DOES_NOT_SHOW(terminal, "untimed");
        let_go_in_a_freeze(terminal, &by_mouse, 200, true);
    }
    tap_on(terminal, "play untimed");
    terminal_wait_for(terminal, "ranked apart");
    SHOWS(terminal, "set the power");
    terminal_send(terminal, "u");
    terminal_wait_for(terminal, "play untimed");
    DOES_NOT_SHOW(terminal, "set the power");
    terminal_send(terminal, "u ");
    WAIT_UNTIL(terminal, saved_attempts().attempts == 1);
    terminal_send(terminal, "m");
    terminal_wait_for(terminal, "Go on with your match");
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "set the power");
    terminal_free(terminal);

    terminal = touhu_start(LINK, "classic");
    wait_until_ready(terminal);
    DOES_NOT_SHOW(terminal, "set the power");
    terminal_free(terminal);
}
END_TEST

static int
seeds(void)
{
    const char *more = getenv("TOUHU_SEEDS");

    return more != NULL ? (int)strtol(more, NULL, 10) : 3;
}

START_TEST(
    over_spiking_links_each_arrow_flies_as_meant_or_comes_back_with_a_reason)
{
    for (int way = 0; way < RHYTHM_WAYS; way++) {
        struct rhythm_count count = {0};

        for (int seed = 0; seed < seeds(); seed++)
            rhythm_play_match(
                (struct rhythm_link){MILLISECONDS(80 + seed % 3 * 120),
                                     MILLISECONDS(seed % 2 * 20),
                                     .spikes = true},
                way, (uint64_t)seed * RHYTHM_WAYS + (uint64_t)way, &count);
        HOLDS(count.far_off + count.ignored + count.unexplained == 0 &&
                  count.given_back > 0 && count.given_back < count.thrown,
              "%s: of %d thrown, %d far off; %d given back, %d ignored, %d "
              "unexplained",
              rhythm_way_name(way), count.thrown, count.far_off,
              count.given_back, count.ignored, count.unexplained);
    }
}
END_TEST

START_TEST(a_link_that_is_long_slow_or_capped_but_steady_gives_nothing_back)
{
    static const struct rhythm_link links[] = {
        {.round_trip = MILLISECONDS(400)},
        {.fps = 5},
        {.fps = 24},
        {.baud = 9600},
        {.baud = 56000, .is_large = true}};

    for (int i = 0; i < COUNT(links); i++) {
        struct rhythm_link link = links[i];
        struct rhythm_count count = {0};

        link.jitter = MILLISECONDS(20);
        rhythm_play_match(link, i % RHYTHM_WAYS, (uint64_t)i, &count);
        HOLDS(count.thrown == count.presses, "link %d: %d thrown of %d", i,
              count.thrown, count.presses);
    }
}
END_TEST

START_TEST(on_a_narrow_link_things_that_swing_leave_the_meter_smooth)
{
    static const int bauds[] = {56000, 115200, 256000};

    for (int i = 0; i < COUNT(bauds); i++) {
        struct rhythm_count count = {0};

        rhythm_play_match((struct rhythm_link){MILLISECONDS(100),
                                               MILLISECONDS(20), bauds[i],
                                               .is_large = true},
                          i, (uint64_t)i, &count);
        HOLDS(count.thrown == count.presses && count.far_off == 0,
              "%d baud: %d thrown of %d, %d far off", bauds[i], count.thrown,
              count.presses, count.far_off);
    }
}
END_TEST

SUITE(freezes, on_a_narrow_link_things_that_swing_leave_the_meter_smooth,
      over_spiking_links_each_arrow_flies_as_meant_or_comes_back_with_a_reason,
      a_link_that_is_long_slow_or_capped_but_steady_gives_nothing_back,
      a_release_on_a_frozen_picture_comes_back_before_any_flight,
      a_keys_press_and_release_that_a_stall_brings_together_name_the_link,
      a_reflex_to_the_meters_leap_comes_back_and_a_later_release_counts,
      a_meter_that_waits_at_full_power_is_thrown_however_long_it_stood,
      where_things_move_a_press_on_a_frozen_picture_comes_back_too,
      after_three_returns_untimed_play_is_offered_for_this_run_only)
