/* Aiming, charging and throwing, on good links and bad. */
#include "pty/pty.h"

static void
expect_a_hit(struct setup setup, const struct gesture *gesture)
{
    struct terminal *terminal = touhu_start(setup, HELD_POT);

    SHOWS(terminal, "Hits 0/0");
    throw_exactly(terminal, gesture, A_HIT);
    terminal_wait_for(terminal, "Hits 1/1");
    terminal_wait_for(terminal, "In the pot");
    SHOWS(terminal, "Angle 45.0");
    SHOWS(terminal, "Power 12.30");
    quit(terminal);
}

START_TEST(the_pointer_aims_and_the_button_hits)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    /* That cell's middle is 350 across and 340 up from the hand. */
    terminal_send(terminal, "\033[<35;30;8M");
    terminal_wait_for(terminal, "Angle 44.2");
    throw_exactly(terminal, &by_mouse, (struct launch){442, 1230});
    terminal_wait_for(terminal, "Hits 1/1");
    quit(terminal);
}
END_TEST

START_TEST(a_key_release_hits)
{
    expect_a_hit((struct setup){.key_up = true}, &by_key_up);
}
END_TEST

START_TEST(a_second_tap_hits)
{
    expect_a_hit(PLAIN, &by_taps);
}
END_TEST

START_TEST(enter_hits)
{
    expect_a_hit(PLAIN, &by_enter);
}
END_TEST

START_TEST(a_held_space_hits_when_its_repeats_stop)
{
    /* In one write, so that no pause of ours can pass for letting go. */
    const struct gesture held = {"held Space", " ", "    "};

    expect_a_hit(PLAIN, &held);
}
END_TEST

START_TEST(a_miss_says_how_it_missed)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    throw_exactly(terminal, &by_mouse, A_MISS);
    terminal_wait_for(terminal, "Short: 367 ms early");
    SHOWS(terminal, "Hits 0/1");
    throw_exactly(terminal, &by_mouse, (struct launch){450, 1500});
    terminal_wait_for(terminal, "Long: 133 ms late");
    SHOWS(terminal, "Hits 0/2");
    quit(terminal);
}
END_TEST

START_TEST(the_pot_moves_after_a_hit)
{
    struct terminal *terminal = touhu_start(PLAIN, "classic --ascii");
    const char *row = terminal_text(terminal, 16, 1);
    long before = strstr(row, "|_|") - row;

    throw_exactly(terminal, &by_mouse, A_HIT);
    wait_until_ready(terminal);
    row = terminal_text(terminal, 16, 1);
    CONTAINS(row, "|_|");
    ck_assert_int_ne(strstr(row, "|_|") - row, before);
    quit(terminal);
}
END_TEST

START_TEST(the_power_seen_is_thrown_at_any_round_trip)
{
    const struct gesture *gestures[] = {&by_mouse, &by_key_up, &by_taps};

    for (int i = 0; i < 6; i++) {
        const struct gesture *gesture = gestures[i % 3];
        struct terminal *terminal = touhu_start(
            (struct setup){.round_trip = MILLISECONDS(i < 3 ? 400 : 120),
                           .jitter = MILLISECONDS(40),
                           .key_up = gesture == &by_key_up},
            HELD_POT);
        int seen = throw_at_least(terminal, gesture, 450 + 60 * i);

        ck_assert_int_eq(terminal_reading(terminal, "Power"), seen);
        quit(terminal);
    }
}
END_TEST

START_TEST(lag_goes_back_further)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT " --lag 1000");

    /* Full power came less than a second after the press, so none was seen. */
    throw_at_least(terminal, &by_mouse, 300);
    terminal_wait_for(terminal, "Too quick");
    SHOWS(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(a_terminal_that_answers_nothing_plays)
{
    struct terminal *terminal =
        touhu_start((struct setup){.silent = true}, "classic --pot 1300");

    terminal_send(terminal, UP DOWN BUTTON_DOWN);
    terminal_wait_for(terminal, "Power 15.00");
    terminal_send(terminal, BUTTON_UP);
    terminal_wait_for(terminal, "Hits 1/1");
    quit(terminal);
}
END_TEST

static int
frames_of_a_full_throw(struct setup setup, const char *arguments)
{
    struct terminal *terminal = touhu_start(setup, arguments);

    aim_at(terminal, 450);
    throw_at_least(terminal, &by_mouse, FULL_POWER);

    int before = terminal->requests;

    terminal_wait_for(terminal, "Hits 1/1");

    int frames = terminal->requests - before;

    quit(terminal);
    return frames;
}

/* That flight is 95 steps, or 1.6 seconds. */
START_TEST(a_capped_rate_skips_frames_and_changes_no_flight)
{
    ck_assert_int_le(
        frames_of_a_full_throw(PLAIN, "classic --pot 1300 --fps 5"), 12);
}
END_TEST

START_TEST(a_slow_link_skips_frames_and_changes_no_flight)
{
    struct setup slow = {.baud = 9600, .round_trip = MILLISECONDS(50)};

    ck_assert_int_le(frames_of_a_full_throw(slow, "classic --pot 1300"), 40);
}
END_TEST

START_TEST(a_narrow_link_gets_plain_ascii_until_it_widens)
{
    struct terminal *terminal =
        touhu_start((struct setup){.baud = 14400}, HELD_POT);

    terminal_wait_for(terminal, "==========");
    terminal->setup.baud = 0;
    /* Only frames can show the new speed, so the aim keeps moving. */
    for (int turn = 0; turn < 500 && terminal_shows(terminal, "==========");
         turn++)
        aim_at(terminal, turn % 2 == 0 ? 700 : 200);
    aim_at(terminal, 450);
    throw_exactly(terminal, &by_mouse, A_HIT);
    terminal_wait_for(terminal, "中  Hit!");
    quit(terminal);
}
END_TEST

START_TEST(a_lost_release_never_leaves_a_charge_stuck)
{
    static const char *const signs[] = {"\033[O", "\033[<35;30;8M", BUTTON_DOWN,
                                        RIGHT_CLICK, "\033"};
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    for (int i = 0; i < COUNT(signs); i++) {
        charge_to(terminal, &by_mouse, 300);
        terminal_send(terminal, signs[i]);
        /* If the sign has not cancelled the charge, Enter throws the arrow. */
        let_go(terminal, &by_enter);
        wait_until_ready(terminal);
        SHOWS(terminal, "Hits 0/0");
    }
    terminal_send(terminal, BUTTON_DOWN);
    terminal_wait_for(terminal, "Power 15.00");
    wait_until_ready(terminal);
    SHOWS(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(losing_focus_cancels_before_the_key_comes_up)
{
    struct terminal *terminal =
        touhu_start((struct setup){.key_up = true}, HELD_POT);

    charge_to(terminal, &by_key_up, 600);
    terminal_send(terminal, "\033[O");
    let_go(terminal, &by_key_up);
    wait_until_ready(terminal);
    SHOWS(terminal, "Hits 0/0");
    quit(terminal);
}
END_TEST

START_TEST(a_resize_in_flight_changes_no_flight)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    throw_exactly(terminal, &by_mouse, A_HIT);
    terminal_resize(terminal, 200, 50);
    terminal_wait_for(terminal, "Hits 1/1");
    wait_until_ready(terminal);
    CONTAINS(terminal_text(terminal, 49, 1), "to throw");
    CONTAINS(terminal_text(terminal, 0, 1), "Hits 1/1");
    quit(terminal);
}
END_TEST

START_TEST(a_window_too_small_pauses_and_says_so)
{
    struct terminal *terminal = touhu_start(PLAIN, HELD_POT);

    throw_exactly(terminal, &by_mouse, A_HIT);
    terminal_resize(terminal, 39, 12);
    terminal_wait_for(terminal, "Needs 40 x 12");
    terminal_resize(terminal, 40, 12);
    terminal_wait_for(terminal, "Hits 1/1");
    quit(terminal);
}
END_TEST

SUITE(throwing, the_pointer_aims_and_the_button_hits, a_key_release_hits,
      a_second_tap_hits, enter_hits, a_held_space_hits_when_its_repeats_stop,
      a_miss_says_how_it_missed, the_pot_moves_after_a_hit,
      the_power_seen_is_thrown_at_any_round_trip, lag_goes_back_further,
      a_terminal_that_answers_nothing_plays,
      a_capped_rate_skips_frames_and_changes_no_flight,
      a_slow_link_skips_frames_and_changes_no_flight,
      a_narrow_link_gets_plain_ascii_until_it_widens,
      a_lost_release_never_leaves_a_charge_stuck,
      losing_focus_cancels_before_the_key_comes_up,
      a_resize_in_flight_changes_no_flight,
      a_window_too_small_pauses_and_says_so)
