/* A phone, which sends a tap's press and release together. */
#include "base/language.h"
#include "simulated/simulated.h"

#define THROW_BUTTON "     Throw     "
#define PHONE                                                                  \
    ((struct setup){.cols = 50, .rows = 25, .round_trip = MILLISECONDS(120)})
/* Slower than a double tap. */
#define BREATH MILLISECONDS(600)

static void
tap_and_see(struct terminal *terminal, const char *target, const char *result)
{
    tap_on(terminal, target);
    terminal_run_for(terminal, BREATH);
    SHOWS(terminal, result);
}

START_TEST(a_whole_match_is_played_by_taps_alone)
{
    struct terminal *terminal = begin_game(PHONE, MATCH);

    tap(terminal, 20, 12);
    terminal_run_for(terminal, BREATH);
    DOES_NOT_SHOW(terminal, "Too quick");
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        struct launch hit = seed_7_throw(arrow, CALL_PLAIN, FATE_POT);

        terminal_wait_for(terminal, "Throw   ◂ ▴ ▾ ▸ aim");
        terminal_run_for(terminal, BREATH);
        for (int turn;
             (turn = hit.angle_tenths -
                     terminal_reading(terminal, "Angle") / 10) != 0;) {
            tap_on(terminal, turn >= 10    ? "▴"
                             : turn <= -10 ? "▾"
                             : turn > 0    ? "◂"
                                           : "▸");
            terminal_run_for(terminal, MILLISECONDS(200));
        }
        tap_on(terminal, THROW_BUTTON);
        watch_meter(terminal, hit.power_hundredths);
        tap(terminal, 45, 4);
        terminal_wait_for(terminal, "Any key skips");
        tap(terminal, 30, 3);
    }
    terminal_wait_for(terminal, "A perfect pot!");
    terminal_free(terminal);
}
END_TEST

START_TEST(every_key_in_a_prompt_can_be_tapped)
{
    struct terminal *terminal = begin_game(PHONE, "guest");

    terminal_send(terminal, "Bo");
    tap_and_see(terminal, "Enter goes", "Write it down");
    tap_and_see(terminal, "Enter goes", "The Journey");
    for (const struct language *next = languages + 1; next->code != NULL;
         next++)
        tap_and_see(terminal, "Tab ", language_after(next)->name);
    tap_and_see(terminal, "Tab ", "The Journey");
    tap_and_see(terminal, "Up Down", "classic and settings");
    tap_and_see(terminal, "Enter starts", "from elsewhere");
    tap_and_see(terminal, "Down  Enter", "quick meter");
    tap_and_see(terminal, "Down  Enter", "Twelve arrows");
    tap_and_see(terminal, "Down  Enter", "the lag");
    tap_and_see(terminal, "Enter starts", "Round trip: 120 ms");
    tap_and_see(terminal, "▴", "Tap along");
    tap_and_see(terminal, "m menu", "The Journey");
    tap_and_see(terminal, "More", "Back");
    tap_and_see(terminal, "Play a match", "Arrow 1/12");
    tap_and_see(terminal, "? keys", "Help");
    tap_and_see(terminal, "any other key", "Arrow 1/12");
    tap_and_see(terminal, "Throw   ◂", "tap anywhere");
    tap_and_see(terminal, "Esc cancels", "Cancelled");
    tap_and_see(terminal, "m menu", "The Journey");
    tap_and_see(terminal, "s scores", "The daily of");
    tap_and_see(terminal, "Right another", "best daily");
    tap_and_see(terminal, "m menu", "The Journey");
    tap_on(terminal, "q quit");
    WAIT_UNTIL(terminal, terminal->exited);
    terminal_free(terminal);
}
END_TEST

START_TEST(a_mouse_that_once_clicked_like_a_finger_still_throws)
{
    struct terminal *terminal = begin_game(PLAIN, MATCH);

    tap(terminal, 29, 7);
    terminal_wait_for(terminal, "Throw starts the meter");
    terminal_send(terminal, BUTTON_DOWN);

    int seen = watch_meter(terminal, 900);

    terminal_send(terminal, BUTTON_UP);
    terminal_wait_for(terminal, "Hold click");
    ck_assert_int_eq(saved_power(), seen);
    terminal_free(terminal);
}
END_TEST

START_TEST(the_throw_key_can_be_held_as_well_as_clicked)
{
    for (int held = 0; held < 2; held++) {
        struct terminal *terminal = begin_game(KITTY, MATCH);
        int row = terminal->setup.rows;
        const char *prompt = terminal_text(terminal, row - 1, 1);
        int col = (int)(strstr(prompt, "Space") - prompt) + 2;
        struct sentence up = sentence("\033[<0;%d;%dm", col, row);

        terminal_send(terminal, sentence("\033[<0;%d;%dM", col, row).text);
        terminal_run_for(terminal, MILLISECONDS(150));
        if (!held)
            terminal_send(terminal, up.text);

        int seen = watch_meter(terminal, 1000);

        terminal_send(terminal, held ? up.text : BUTTON_DOWN);
        terminal_run_for(terminal, SECONDS(3));
        ck_assert_int_eq(saved_power(), seen);
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_tap_whose_halves_come_a_beat_apart_is_a_finger)
{
    for (int gap_ms = 20; gap_ms <= 40; gap_ms += 10) {
        struct terminal *terminal = begin_game(PHONE, MATCH);

        terminal_send(terminal, BUTTON_DOWN);
        terminal_run_for(terminal, MILLISECONDS(gap_ms));
        terminal_send(terminal, BUTTON_UP);
        terminal_run_for(terminal, BREATH);
        SHOWS(terminal, THROW_BUTTON);
        DOES_NOT_SHOW(terminal, "Too quick");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_finger_stays_one_when_a_stall_parts_its_tap)
{
    struct terminal *terminal = begin_game(PHONE, MATCH);

    tap(terminal, 29, 7);
    terminal_run_for(terminal, BREATH);
    terminal_send(terminal, BUTTON_DOWN);
    terminal_run_for(terminal, MILLISECONDS(70));
    stall(terminal, false, true, MILLISECONDS(300));
    terminal_send(terminal, BUTTON_UP);
    terminal_run_for(terminal, SECONDS(2));
    SHOWS(terminal, THROW_BUTTON);
    ck_assert_int_eq(saved_attempts().attempts, 0);
    terminal_free(terminal);
}
END_TEST

/* Of a pointer that has neither hovered nor been held, nothing can be known. */
START_TEST(
    a_mouses_press_and_release_that_a_stall_brings_together_name_the_link)
{
    for (int hovered = 0; hovered < 2; hovered++) {
        struct terminal *terminal = begin_game(PLAIN, MATCH);

        terminal_send(terminal, hovered ? "\033[<35;30;8M" : "");
        terminal_run_for(terminal, BREATH);
        stall(terminal, true, true, MILLISECONDS(550));
        terminal_send(terminal, BUTTON_DOWN);
        terminal_run_for(terminal, MILLISECONDS(500));
        terminal_send(terminal, BUTTON_UP);
        terminal_run_for(terminal, BREATH);
        SHOWS(terminal, "link stalled");
        SHOWS(terminal, hovered ? "Hold click" : "Throw starts");
        /* A second such click is a finger after all. */
        tap(terminal, 29, 7);
        terminal_wait_for(terminal, "Throw starts");
        terminal_free(terminal);
    }
}
END_TEST

START_TEST(a_phone_that_reports_a_move_before_each_tap_keeps_its_aim_and_button)
{
    for (int gap_ms = 0; gap_ms <= 20; gap_ms += 20) {
        struct terminal *terminal = begin_game(PHONE, MATCH);

        tap(terminal, 29, 7);
        terminal_run_for(terminal, BREATH);

        int angle = terminal_reading(terminal, "Angle");

        terminal_send(terminal, "\033[<35;26;22M");
        terminal_run_for(terminal, MILLISECONDS(gap_ms));
        tap(terminal, 25, 21);
        watch_meter(terminal, 800);
        ck_assert_int_eq(terminal_reading(terminal, "Angle"), angle);
        terminal_free(terminal);
    }
}
END_TEST

SUITE(touch,
      a_phone_that_reports_a_move_before_each_tap_keeps_its_aim_and_button,
      a_tap_whose_halves_come_a_beat_apart_is_a_finger,
      a_finger_stays_one_when_a_stall_parts_its_tap,
      a_mouses_press_and_release_that_a_stall_brings_together_name_the_link,
      a_whole_match_is_played_by_taps_alone,
      every_key_in_a_prompt_can_be_tapped,
      a_mouse_that_once_clicked_like_a_finger_still_throws,
      the_throw_key_can_be_held_as_well_as_clicked)
