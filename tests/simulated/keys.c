/* Each terminal's dialect, and input that was meant for something else. */
#include "simulated/simulated.h"

#define REPEAT_DELAY MILLISECONDS(500)
#define ONE_FRAME MILLISECONDS(17)

/* Twice, since the game learns from a terminal's first release. */
static void
expect_hold_to_throw(const char *press, const char *repeat)
{
    struct terminal *terminal = begin_game(KITTY, MATCH);

    SHOWS(terminal, "or Space, let go");
    for (int arrow = 1; arrow <= 2; arrow++) {
        terminal_send(terminal, press);
        terminal_run_for(terminal, REPEAT_DELAY);
        SHOWS(terminal, "Let go to throw");

        int seen = repeat_until(terminal, repeat, 1100 + 100 * arrow);

        ck_assert_int_eq(saved_attempts().attempts, arrow - 1);
        terminal_send(terminal, SPACE_UP);
        terminal_run_for(terminal, SECONDS(5));
        ck_assert_int_eq(saved_attempts().attempts, arrow);
        ck_assert_int_eq(saved_power(), seen);
    }
    terminal_free(terminal);
}

START_TEST(repeats_sent_as_presses_are_one_charge)
{
    expect_hold_to_throw("\033[32;;32u", "\033[32;;32u");
}
END_TEST

START_TEST(a_release_before_each_repeat_does_not_throw)
{
    expect_hold_to_throw("\033[32;;32u", "\033[32;1:3u\033[32;1:2;32u");
}
END_TEST

START_TEST(a_release_whose_repeat_comes_late_is_taken_back)
{
    struct terminal *terminal = begin_game(KITTY, MATCH);

    terminal_send(terminal, SPACE_DOWN);
    watch_meter(terminal, 800);
    terminal_send(terminal, SPACE_UP);
    terminal_run_for(terminal, ONE_FRAME);
    ck_assert_int_gt(terminal_reading(terminal, "Speed"), 0);

    int seen = repeat_until(terminal, "\033[32;1:2u", 1100);

    ck_assert_int_eq(saved_attempts().attempts, 0);
    terminal_send(terminal, SPACE_UP);
    terminal_run_for(terminal, SECONDS(1));
    ck_assert_int_eq(saved_power(), seen);
    terminal_free(terminal);
}
END_TEST

static int
tap_twice(struct terminal *terminal, const char *space, int power)
{
    terminal_send(terminal, space);

    int seen = watch_meter(terminal, power);

    terminal_send(terminal, space);
    return seen;
}

START_TEST(a_terminal_that_sends_no_release_is_taught_two_taps)
{
    /* zellij owns up to what it kept. The other is found out by a throw. */
    for (int owns_up = 0; owns_up < 2; owns_up++) {
        struct terminal *terminal = begin_game(
            (struct setup){.key_up = true, .kept_flags = owns_up}, MATCH);

        SHOWS(terminal, owns_up ? "tap Space twice" : "let go");

        int seen = tap_twice(terminal, SPACE_DOWN, 1000);

        terminal_run_for(terminal, SECONDS(5));
        ck_assert_int_eq(saved_power(), seen);
        SHOWS(terminal, "tap Space twice");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(
    a_known_tappers_arrow_leaves_at_once_and_comes_back_if_space_was_held)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    for (int known = 0; known < 2; known++) {
        int seen = tap_twice(terminal, " ", 1000);

        terminal_run_for(terminal, ONE_FRAME);
        ck_assert_int_eq(terminal_reading(terminal, "Speed") > 0, known);
        ck_assert_int_eq(saved_attempts().attempts, known ? 2 : 0);
        terminal_run_for(terminal, SECONDS(5));
        ck_assert_int_eq(saved_power(), seen);
    }
    tap_twice(terminal, " ", 900);
    terminal_run_for(terminal, MILLISECONDS(33));
    ck_assert_int_gt(terminal_reading(terminal, "Speed"), 0);

    int seen = repeat_until(terminal, " ", 1200);

    ck_assert_int_eq(saved_attempts().attempts, 2);
    terminal_send(terminal, " ");
    terminal_run_for(terminal, SECONDS(5));
    ck_assert(saved_attempts().attempts == 3 && saved_power() == seen);
    terminal_free(terminal);
}
END_TEST

START_TEST(quitting_in_the_same_breath_as_a_release_keeps_the_throw)
{
    struct terminal *terminal = begin_game(KITTY, MATCH);

    terminal_send(terminal, SPACE_DOWN);

    int seen = watch_meter(terminal, 900);

    terminal_send(terminal, SPACE_UP "q");
    WAIT_UNTIL(terminal, terminal->exited);
    ck_assert_int_eq(saved_power(), seen);
    terminal_free(terminal);
}
END_TEST

START_TEST(a_double_click_only_opens_the_daily)
{
    for (int round_trip = 0; round_trip <= 400; round_trip += 200) {
        struct terminal *terminal = begin_game(
            (struct setup){.round_trip = MILLISECONDS(round_trip)}, "");

        VTermPos daily = terminal_find(terminal, "Today's daily");

        for (int click = 0; click < 2; click++) {
            terminal_click(terminal, daily, true);
            terminal_run_for(terminal,
                             MILLISECONDS(click ? 150 + round_trip : 60));
            terminal_click(terminal, daily, false);
            terminal_run_for(terminal, MILLISECONDS(90));
        }
        terminal_run_for(terminal, SECONDS(3));
        SHOWS(terminal, "Arrow 1/12");
        ck_assert_int_eq(saved_attempts().attempts, 0);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(mashing_stops_at_the_players_turn)
{
    static const char *const ways[][2] = {
        {" ", " "},
        {SPACE_DOWN SPACE_UP, SPACE_DOWN SPACE_UP},
        {BUTTON_DOWN, BUTTON_UP BUTTON_DOWN},
        {" ", "\r"}};

    for (int i = 0; i < 2 * COUNT(ways); i++) {
        struct terminal *terminal =
            begin_game((struct setup){.round_trip = MILLISECONDS(i % 2 * 300),
                                      .key_up = i / 2 == 1},
                       MATCH " --against novice");

        throw_exactly(terminal, &by_mouse,
                      seed_7_throw(0, CALL_PLAIN, FATE_POT));
        for (int press = 0; press < 30; press++) {
            terminal_send(terminal, ways[i / 2][press % 2]);
            terminal_run_for(terminal, MILLISECONDS(300));
            HOLDS(!is_charging(terminal), "way %d, press %d", i, press);
        }
        SHOWS(terminal, "Room  Arrow 2/12");
        terminal_run_for(terminal, MILLISECONDS(500));
        tap_twice(terminal, " ", 900);
        WAIT_UNTIL(terminal, saved_attempts().attempts == 2);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_space_that_skips_and_stays_down_starts_no_charge)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    throw_exactly(terminal, &by_mouse, seed_7_throw(0, CALL_PLAIN, FATE_POT));
    terminal_wait_for(terminal, "Any key skips");
    terminal_send(terminal, " ");
    terminal_run_for(terminal, MILLISECONDS(660));
    for (int repeat = 0; repeat < 50; repeat++) {
        terminal_send(terminal, " ");
        terminal_run_for(terminal, MILLISECONDS(40));
        ck_assert(!is_charging(terminal));
    }
    terminal_free(terminal);
}
END_TEST

START_TEST(enter_mashed_through_the_last_arrow_leaves_the_card_up)
{
    struct home home = fresh_home();

    save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxx");

    struct terminal *terminal = touhu_start(PLAIN, "daily");

    throw_exactly(terminal, &by_mouse, (struct launch){450, 695});
    for (int press = 0; press < 20; press++) {
        terminal_send(terminal, "\r");
        terminal_run_for(terminal, MILLISECONDS(250));
    }
    SHOWS(terminal, "Practise");
    terminal_free(terminal);
}
END_TEST

START_TEST(enter_as_cr_lf_is_one_enter_and_the_keypad_types)
{
    struct terminal *terminal = begin_game(KITTY, "guest");

    terminal_send(terminal, "R\033[57404u\r\n");
    terminal_run_for(terminal, SECONDS(1));
    SHOWS(terminal, "Write it down");
    terminal_send(terminal, "\r\n" DOWN DOWN DOWN DOWN DOWN "\r\n");
    terminal_run_for(terminal, SECONDS(1));
    SHOWS(terminal, "The scholar");
    terminal_free(terminal);

    terminal = touhu_start(PLAIN, "guest");
    terminal_send(terminal, "r５\r");
    terminal_wait_for(terminal, "Its code?");
    terminal_free(terminal);
}
END_TEST

START_TEST(full_width_keys_work_and_a_stray_bracket_deafens_nothing)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    terminal_send(terminal, "ｋ");
    terminal_wait_for(terminal, "Angle 46.0");
    tap_twice(terminal, "\343\200\200", 900);
    WAIT_UNTIL(terminal, saved_attempts().attempts == 1);
    terminal_send(terminal, "？");
    terminal_wait_for(terminal, "Paused");
    terminal_send(terminal, "\033");
    terminal_run_for(terminal, SECONDS(7));
    terminal_send(terminal, "]");
    terminal_run_for(terminal, SECONDS(1));
    terminal_send(terminal, "ｑ");
    terminal_run_for(terminal, ONE_FRAME);
    ck_assert(terminal->exited);
    terminal_free(terminal);
}
END_TEST

START_TEST(letters_that_come_out_wide_leave_nothing_behind)
{
    struct terminal *terminal =
        begin_game((struct setup){.wide_ambiguous = true}, "guest");
    char *clean = strdup(terminal_screen(terminal));

    for (const char *letter = "лисаéé"; *letter; letter += 2) {
        terminal_send(terminal, text_start(letter, 2).text);
        terminal_run_for(terminal, MILLISECONDS(100));
    }
    SHOWS(terminal, "     字字字字字字_     ");
    for (int i = 0; i < 6; i++) {
        terminal_send(terminal, "\177");
        terminal_run_for(terminal, MILLISECONDS(100));
    }
    ck_assert_str_eq(terminal_screen(terminal), clean);
    terminal_send(terminal, "лисаяя");
    terminal_wait_for(terminal, WIDE_LETTER);
    terminal_send(terminal, "\r\r");
    terminal_wait_for(terminal, "The Journey");
    DOES_NOT_SHOW(terminal, WIDE_LETTER);
    free(clean);
    terminal_free(terminal);
}
END_TEST

START_TEST(a_doubled_or_held_enter_spends_no_untimed_arrow)
{
    for (int held = 0; held < 2; held++) {
        struct terminal *terminal = begin_game(PLAIN, "--untimed");

        terminal_send(terminal, DOWN DOWN "\r");
        terminal_run_for(terminal, held ? REPEAT_DELAY : MILLISECONDS(150));
        for (int repeat = 0; repeat < (held ? 10 : 1); repeat++) {
            terminal_send(terminal, "\r");
            terminal_run_for(terminal, MILLISECONDS(33));
        }
        terminal_run_for(terminal, SECONDS(1));
        ck_assert_int_eq(saved_attempts().attempts, 0);
        terminal_send(terminal, "\r");
        WAIT_UNTIL(terminal, saved_attempts().attempts == 1);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_slow_double_click_only_opens_the_daily)
{
    struct terminal *terminal = begin_game(PLAIN, "");
    VTermPos daily = terminal_find(terminal, "Today's daily");

    for (int click = 0; click < 2; click++) {
        terminal_click(terminal, daily, true);
        terminal_run_for(terminal, MILLISECONDS(200));
        terminal_click(terminal, daily, false);
        terminal_run_for(terminal, MILLISECONDS(280));
    }
    wait_until_ready(terminal);
    ck_assert_int_eq(saved_attempts().attempts, 0);
    terminal_free(terminal);
}
END_TEST

START_TEST(a_second_try_at_skipping_throws_nothing)
{
    static const struct {
        const char *bytes;
        int then_wait;
    } ways[][4] = {
        {{" ", 250}, {" ", 500}, {" ", 150}, {" ", 0}},
        {{" ", 200}, {BUTTON_DOWN, 140}, {BUTTON_UP, 0}},
        {{"\r", 150}, {" ", 0}},
    };

    for (int way = 0; way < COUNT(ways); way++) {
        struct terminal *terminal = begin_game(PLAIN, MATCH);

        throw_exactly(terminal, &by_mouse,
                      seed_7_throw(0, CALL_PLAIN, FATE_POT));
        terminal_wait_for(terminal, "skips");
        for (int i = 0; i < COUNT(ways[way]) && ways[way][i].bytes; i++) {
            terminal_send(terminal, ways[way][i].bytes);
            terminal_run_for(terminal, MILLISECONDS(ways[way][i].then_wait));
        }
        terminal_run_for(terminal, SECONDS(5));
        HOLDS(saved_attempts().attempts == 1, "way %d", way);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_space_held_through_a_right_click_starts_no_new_charge)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    terminal_send(terminal, " ");
    terminal_run_for(terminal, MILLISECONDS(200));
    terminal_send(terminal, RIGHT_CLICK);
    terminal_run_for(terminal, REPEAT_DELAY - MILLISECONDS(200));
    for (int repeat = 0; repeat < 10; repeat++) {
        terminal_send(terminal, " ");
        terminal_run_for(terminal, MILLISECONDS(33));
    }
    terminal_run_for(terminal, SECONDS(3));
    ck_assert_int_eq(saved_attempts().attempts, 0);
    terminal_free(terminal);
}
END_TEST

SUITE(keys, repeats_sent_as_presses_are_one_charge,
      a_release_before_each_repeat_does_not_throw,
      a_release_whose_repeat_comes_late_is_taken_back,
      a_terminal_that_sends_no_release_is_taught_two_taps,
      a_known_tappers_arrow_leaves_at_once_and_comes_back_if_space_was_held,
      quitting_in_the_same_breath_as_a_release_keeps_the_throw,
      a_double_click_only_opens_the_daily, mashing_stops_at_the_players_turn,
      a_space_that_skips_and_stays_down_starts_no_charge,
      enter_mashed_through_the_last_arrow_leaves_the_card_up,
      enter_as_cr_lf_is_one_enter_and_the_keypad_types,
      full_width_keys_work_and_a_stray_bracket_deafens_nothing,
      letters_that_come_out_wide_leave_nothing_behind,
      a_doubled_or_held_enter_spends_no_untimed_arrow,
      a_slow_double_click_only_opens_the_daily,
      a_second_try_at_skipping_throws_nothing,
      a_space_held_through_a_right_click_starts_no_new_charge)
