/* Lists, as the screens that have them show them. */
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define SMALLEST ((struct display){.cols = 40, .rows = 12, .mouse = true})
#define PLAYERS 30

/* The last ten players are untimed, so a heading stands above them. */
static void
open_list(const char *command)
{
    struct home home = fresh_home();
    struct path folder = fresh_folder();
    struct record record = new_record(MODE_DAILY, SOME_DAY, &home);

    setenv("TOUHU_SCORES", folder.text, 1);
    save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxxx");
    play_arrows(&record, "Oxxxxxxxxxxx");
    for (int i = 0; i < PLAYERS; i++) {
        record.untimed = i >= PLAYERS - 10;
        post_record(folder.text, record, sentence("p%02d", i).text);
    }
    sitting_start(SMALLEST, command);
    sitting_wait(SECONDS(1));
}

static const char *const commands[] = {"", "scores", "settings", "trials"};

static struct cursor
cursor(void)
{
    return ui.canvas.grid.cursor;
}

/* Waits first, since presses in quick succession are taken for mashing. */
static void
tap(int col, int row)
{
    sitting_wait(SECONDS(1));
    sitting_click(col, row);
}

/* Taps a page button, and returns false if the screen shows none. */
static bool
tap_arrow(const char *arrow)
{
    const char *text = sitting_text(), *found = strstr(text, arrow);

    if (found != NULL)
        tap((int)(found - text) % 41 + 2, (int)(found - text) / 41);
    return found != NULL;
}

START_TEST(a_first_tap_chooses_and_a_second_opens)
{
    /* The first is the menu, whose rows open at the first tap. */
    for (int i = 1; i < COUNT(commands); i++) {
        open_list(commands[i]);

        const struct screen_type *type = ui.navigation.screen->type;
        struct cursor first = cursor();

        tap(first.col + 1, first.row + 1);
        ck_assert_ptr_eq(ui.navigation.screen->type, type);
        ck_assert_int_eq(cursor().row, first.row + 1);
        ck_assert_int_eq(ui.preferences.stored.value[SETTING_LOOK],
                         SETTING_UNSET);
        tap(first.col + 1, first.row + 1);
        HOLDS(ui.navigation.screen->type != type ||
                  ui.preferences.stored.value[SETTING_LOOK] == LOOK_COLOUR,
              "'%s' opened nothing", commands[i]);
        sitting_end();
    }
}
END_TEST

START_TEST(the_pointer_chooses)
{
    for (int i = 0; i < COUNT(commands); i++) {
        open_list(commands[i]);

        struct cursor first = cursor();
        struct event move = {EVENT_POINT, .col = first.col,
                             .row = first.row + 2};

        sitting_send(move);
        ck_assert_int_eq(cursor().row, first.row + 2);
        sitting_end();
    }
}
END_TEST

START_TEST(up_and_down_wrap_round_the_ends)
{
    for (int i = 0; i < COUNT(commands); i++) {
        open_list(commands[i]);

        char *before = strdup(sitting_text());

        sitting_press(KEY_CODE_UP);
        ck_assert_str_ne(sitting_text(), before);
        sitting_press(KEY_CODE_DOWN);
        ck_assert_str_eq(sitting_text(), before);
        free(before);
        sitting_end();
    }
}
END_TEST

START_TEST(a_finger_turns_the_pages_and_sees_every_row_once)
{
    int seen[PLAYERS] = {0}, headings = 0, turns = 0;

    open_list("scores");
    LACKS(sitting_text(), "- ^ -");
    do {
        for (int i = 0; i < PLAYERS; i++)
            seen[i] +=
                strstr(sitting_text(), sentence("p%02d", i).text) != NULL;
        headings += strstr(sitting_text(), "Rules 1, untimed") != NULL;
    } while (tap_arrow("- v -") && ++turns < PLAYERS);
    for (int i = 0; i < PLAYERS; i++)
        ck_assert_int_eq(seen[i], 1);
    ck_assert_int_eq(headings, 1);
    for (; turns > 0; turns--)
        ck_assert(tap_arrow("- ^ -"));
    SHOWS(" 1/31 ");
}
END_TEST

SUITE(list, a_first_tap_chooses_and_a_second_opens, the_pointer_chooses,
      up_and_down_wrap_round_the_ends,
      a_finger_turns_the_pages_and_sees_every_row_once)
