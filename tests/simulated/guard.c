/* What the prompt invites works, and what does not work says so. */
#include "simulated/simulated.h"

#define A_MISS ((struct launch){450, 695})
#define TOO_SOON "let go, and press again"

static const struct gesture *const gestures[] = {&by_mouse, &by_key_up,
                                                 &by_taps};

static bool
offers_a_throw(struct terminal *terminal)
{
    return strstr(terminal_text(terminal, terminal->setup.rows - 2, 2), "aim");
}

static struct terminal *
after_a_throw(struct setup setup, const struct gesture *gesture)
{
    setup.key_up = gesture == &by_key_up;

    struct terminal *terminal = begin_game(setup, MATCH);

    throw_exactly(terminal, gesture, A_MISS);
    return terminal;
}

START_TEST(a_press_as_soon_as_the_prompt_returns_throws)
{
    for (int i = 0; i < 2 * COUNT(gestures); i++) {
        const struct gesture *gesture = gestures[i / 2];
        struct terminal *terminal = after_a_throw(
            (struct setup){.round_trip = MILLISECONDS(i % 2 * 200)}, gesture);

        for (int wait_ms = 0; wait_ms <= 250; wait_ms += 125) {
            WAIT_UNTIL(terminal, offers_a_throw(terminal));
            terminal_run_for(terminal, MILLISECONDS(wait_ms));
            terminal_send(terminal, gesture->press);

            int seen = watch_meter(terminal, 800 + wait_ms);

            let_go(terminal, gesture);
            ck_assert_int_eq(saved_power(), seen);
        }
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(the_guard_shows_itself_and_ends_under_a_slow_run_of_presses)
{
    struct terminal *terminal = after_a_throw(PLAIN, &by_taps);

    terminal_wait_for(terminal, "Any key skips");
    terminal_send(terminal, " ");
    terminal_run_for(terminal, MILLISECONDS(600));
    SHOWS(terminal, "One moment");
    terminal_send(terminal, " ");
    terminal_wait_for(terminal, "stop pressing");
    ck_assert(!offers_a_throw(terminal));
    terminal_run_for(terminal, MILLISECONDS(580));
    ck_assert(offers_a_throw(terminal));
    terminal_send(terminal, " ");
    watch_meter(terminal, 700);
    terminal_free(terminal);
}
END_TEST

/* Presses of every kind, at any time, through whole turns against the computer.
 */
START_TEST(whatever_was_pressed_before_a_press_at_the_prompt_starts_the_meter)
{
    static const char *const strays[] = {" ", "x", "\r", "\t", BUTTON_DOWN};
    struct rng rng = {18};

    for (int round = 0; round < 40; round++) {
        const struct gesture *gesture = round % 2 ? &by_taps : &by_mouse;
        struct terminal *terminal =
            begin_game(PLAIN, MATCH " --against novice");

        throw_exactly(terminal, gesture, A_MISS);
        terminal_run_for(terminal, MILLISECONDS(rng_between(&rng, 0, 3000)));
        for (int left = rng_between(&rng, 0, 6);
             left > 0 && !offers_a_throw(terminal); left--) {
            terminal_send(terminal,
                          strays[rng_between(&rng, 0, COUNT(strays) - 1)]);
            terminal_run_for(terminal, MILLISECONDS(60));
            terminal_send(terminal, BUTTON_UP);
            terminal_run_for(terminal,
                             MILLISECONDS(rng_between(&rng, 20, 500)));
        }
        /* A press of another kind than the one that skipped is soon let
         * through. */
        if (is_charging(terminal)) {
            terminal_send(terminal, RIGHT_CLICK);
            terminal_run_for(terminal, SECONDS(1));
        }
        WAIT_UNTIL(terminal, offers_a_throw(terminal));
        terminal_send(terminal, gesture->press);
        terminal_run_for(terminal, MILLISECONDS(40));
        HOLDS(is_charging(terminal), "round %d:\n%.3000s", round,
              terminal_screen(terminal));
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_button_or_key_that_is_already_down_when_the_turn_comes_gets_a_word)
{
    for (int i = 0; i < 4; i++) {
        const struct gesture *gesture = gestures[i / 2];
        struct terminal *terminal = after_a_throw(PLAIN, gesture);

        /* In flight it does nothing, and afterwards it skips. */
        terminal_run_for(terminal, MILLISECONDS(200));
        if (i % 2)
            terminal_wait_for(terminal, "Any key skips");
        terminal_send(terminal, gesture->press);
        terminal_wait_for(terminal, TOO_SOON);
        terminal_send(terminal, gesture->release);
        terminal_run_for(terminal, MILLISECONDS(100));
        SHOWS(terminal, TOO_SOON);
        terminal_send(terminal, gesture->press);
        watch_meter(terminal, 700);
        DOES_NOT_SHOW(terminal, TOO_SOON);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_click_that_only_skips_leaves_the_coachs_words)
{
    struct terminal *terminal = after_a_throw(PLAIN, &by_mouse);

    terminal_wait_for(terminal, "Any key skips");
    terminal_send(terminal, BUTTON_DOWN);
    terminal_run_for(terminal, MILLISECONDS(150));
    terminal_send(terminal, BUTTON_UP);
    WAIT_UNTIL(terminal, offers_a_throw(terminal));
    SHOWS(terminal, "Short");
    terminal_free(terminal);
}
END_TEST

SUITE(guard, a_press_as_soon_as_the_prompt_returns_throws,
      the_guard_shows_itself_and_ends_under_a_slow_run_of_presses,
      whatever_was_pressed_before_a_press_at_the_prompt_starts_the_meter,
      a_button_or_key_that_is_already_down_when_the_turn_comes_gets_a_word,
      a_click_that_only_skips_leaves_the_coachs_words)
