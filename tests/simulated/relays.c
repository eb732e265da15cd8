/* Behind programs that answer for the terminal: tmux, screen, zellij and mosh.
 */
#include "simulated/simulated.h"
#include "support/tapper.h"
#include "term/relay.h"

#define STEP_POWER 13
#define BEHIND(kind, ms)                                                       \
    ((struct setup){.relay = (kind), .round_trip = MILLISECONDS(ms)})

/* How many steps past the power on screen the arrow was thrown. */
static int
steps_off(struct terminal *terminal, const struct gesture *gesture, int wanted)
{
    terminal_send(terminal, gesture->press);

    int seen = watch_meter(terminal, wanted);

    terminal_run_for(terminal, MILLISECONDS(5));
    seen = GREATER(seen, terminal_reading(terminal, "Power"));
    terminal_send(terminal, gesture->release);
    terminal_run_for(terminal, SECONDS(5));
    return (saved_power() - seen) / STEP_POWER;
}

START_TEST(through_screen_and_tmux_the_power_seen_is_thrown)
{
    for (int i = 0; i < 12; i++) {
        struct setup setup =
            BEHIND(i % 2 ? RELAY_TMUX : RELAY_SCREEN, i / 4 * 200);

        setup.jitter = MILLISECONDS(setup.relay == RELAY_SCREEN ? 40 : 0);

        /* The lag that such players were told to give must not count twice. */
        struct terminal *terminal =
            begin_game(setup, i == 11 ? MATCH " --lag 400" : MATCH);

        for (int arrow = 0; arrow < 3; arrow++)
            ck_assert_int_eq(
                steps_off(terminal, (i / 2 + arrow) % 2 ? &by_taps : &by_mouse,
                          800 + 100 * arrow),
                0);
        DOES_NOT_SHOW(terminal, "hides your lag");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(through_screen_a_stall_gives_the_arrow_back)
{
    struct terminal *terminal = begin_game(BEHIND(RELAY_SCREEN, 100), MATCH);

    terminal_send(terminal, BUTTON_DOWN);
    watch_meter(terminal, 900);
    stall(terminal, true, true, SECONDS(2));
    terminal_wait_for(terminal, GIVEN_BACK);
    terminal_send(terminal, BUTTON_UP);
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(steps_off(terminal, &by_mouse, 900), 0);
    terminal_free(terminal);
}
END_TEST

START_TEST(through_screen_the_pause_between_charges_is_no_freeze)
{
    struct terminal *terminal = begin_game(BEHIND(RELAY_SCREEN, 0), MATCH);

    for (int arrow = 0; arrow < 3; arrow++)
        ck_assert_int_eq(steps_off(terminal, &by_mouse, 610), 0);
    ck_assert_int_eq(saved_attempts().attempts, 3);
    terminal_free(terminal);
}
END_TEST

START_TEST(no_reply_lands_in_another_pane)
{
    for (int relay = RELAY_TMUX; relay <= RELAY_SCREEN; relay++) {
        struct terminal *terminal = begin_game(
            BEHIND((enum relay_kind)relay, 300), MATCH " --against novice");

        /* Until the player presses something, another pane may be the active
         * one. */
        terminal_send(terminal, "\033[<35;30;8M");
        terminal_run_for(terminal, SECONDS(1));
        ck_assert_int_eq(machine_passed_requests, 0);
        terminal_send(terminal, BUTTON_DOWN);
        watch_meter(terminal, 900);
        terminal_send(terminal, BUTTON_UP);
        WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") > 0);
        terminal_run_for(terminal, MILLISECONDS(160));
        machine_other_pane = true;
        terminal_run_for(terminal, SECONDS(10));
        terminal_free(terminal);
        ck_assert_int_gt(machine_passed_requests, 0);
        ck_assert_uint_eq(machine_leaked_bytes, 0);
    }
}
END_TEST

START_TEST(
    a_terminal_that_loses_its_button_to_tmux_loses_no_arrow_and_is_spared)
{
    struct terminal *terminal = begin_game(BEHIND(RELAY_TMUX, 100), MATCH);

    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, GIVEN_BACK);
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(steps_off(terminal, &by_mouse, 900), 0);
    ck_assert(machine_passed_requests == 1 && saved_attempts().attempts == 1);
    terminal_free(terminal);
}
END_TEST

START_TEST(where_tmux_forbids_it_the_game_says_so_once_and_notices_a_change)
{
    struct setup setup = BEHIND(RELAY_TMUX, 300);

    setup.passthrough_shut = true;

    struct terminal *terminal = begin_game(setup, MATCH);

    terminal_send(terminal, UP);
    terminal_wait_for(terminal, "tmux set -p allow-passthrough on");
    terminal_run_for(terminal, SECONDS(3));
    ck_assert_int_eq(steps_off(terminal, &by_mouse, 900), 18);
    DOES_NOT_SHOW(terminal, "passthrough");
    terminal->setup.passthrough_shut = false;
    ck_assert_int_eq(steps_off(terminal, &by_mouse, 900), 0);
    terminal_free(terminal);
}
END_TEST

START_TEST(
    behind_mosh_or_zellij_the_tap_along_test_is_offered_and_makes_throws_fair)
{
    struct rng rng = {3};

    for (int i = 0; i < 4; i++) {
        struct setup setup =
            BEHIND(i % 2 ? RELAY_ZELLIJ : RELAY_MOSH, 300 + i / 2 * 500);
        struct terminal *terminal = begin_game(setup, "");

        SHOWS(terminal,
              sentence("%s hides your lag", relay_name(setup.relay)).text);
        terminal_send(terminal, "t");
        ck_assert_int_le(
            llabs(MILLISECONDS(tap_along(terminal, MILLISECONDS(30), &rng)) -
                  setup.round_trip),
            MILLISECONDS(30));
        terminal_free(terminal);

        /* It is stored, and only for this way of connecting. */
        for (int plain = 0; plain < 2; plain++) {
            setup.relay = plain ? RELAY_NONE : setup.relay;
            terminal = touhu_start(setup, plain ? "daily" : MATCH);
            terminal_run_for(terminal, SECONDS(3));
            DOES_NOT_SHOW(terminal, "hides your lag");
            ck_assert_int_le(abs(steps_off(terminal, &by_mouse, 800)),
                             plain ? 0 : 2);
            terminal_free(terminal);
        }
    }
}
END_TEST

START_TEST(through_tmux_one_hiccup_is_not_taken_for_the_lag)
{
    struct terminal *terminal = begin_game(BEHIND(RELAY_TMUX, 100), MATCH);

    terminal_send(terminal, UP);
    for (int arrow = 0; arrow < 4; arrow++) {
        terminal_run_for(terminal, SECONDS(2));
        if (arrow % 3 == 0)
            stall(terminal, true, false, MILLISECONDS(400));
        ck_assert_int_eq(steps_off(terminal, &by_taps, 1100), 0);
    }
    terminal_free(terminal);
}
END_TEST

START_TEST(a_slow_first_reply_is_waited_for_through_screen_but_not_tmux)
{
    for (int kind = RELAY_TMUX; kind <= RELAY_SCREEN; kind++) {
        struct relay relay = {.kind = (enum relay_kind)kind, .touched = true};
        struct buffer out = {0};

        relay_follow_frame(&relay, (struct stamp){0}, SECONDS(1), &out);
        relay_pass_time(&relay, SECONDS(1) + MILLISECONDS(2900));
        ck_assert_int_eq(relay_is_owed(&relay), kind == RELAY_SCREEN);
        buffer_free(&out);
    }
}
END_TEST

SUITE(relays, through_screen_and_tmux_the_power_seen_is_thrown,
      through_screen_a_stall_gives_the_arrow_back,
      through_screen_the_pause_between_charges_is_no_freeze,
      no_reply_lands_in_another_pane,
      a_terminal_that_loses_its_button_to_tmux_loses_no_arrow_and_is_spared,
      where_tmux_forbids_it_the_game_says_so_once_and_notices_a_change,
      behind_mosh_or_zellij_the_tap_along_test_is_offered_and_makes_throws_fair,
      through_tmux_one_hiccup_is_not_taken_for_the_lag,
      a_slow_first_reply_is_waited_for_through_screen_but_not_tmux)
