/* The Journey's map, and its list of ghosts. */
#include "play/match_driver.h"
#include "rules/place_names.h"
#include "screens/screens.h"
#include "site/accounts.h"
#include "support/runs.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/medals.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define IS_AT(name) ck_assert(ui.navigation.screen->type == screen_types[name])

static struct home home;

/* The player has finished so many stages, each with a count of 10. */
static void
set_out(int finished)
{
    home = fresh_home();
    fresh_shared_folder();
    for (int stage = 1; stage <= finished; stage++)
        travel(&home, stage, STATIONS_A_STAGE, 0);
}

static void
open_map(struct display display, const char *arguments, int stage)
{
    sitting_start(display, arguments);
    sitting_go((struct route){SCREEN_JOURNEY, .stage = stage});
    sitting_wait(SECONDS(1));
}

static const struct record *
played(void)
{
    return &((struct match_driver *)ui.navigation.screen)->game.record;
}

static void
shows_stage(int stage)
{
    SHOWS(sentence("%d. %s", stage, stage_title(stage)).text);
}

static struct sentence
guest(const char *before, const char *name)
{
    return sentence("%s%s (guest@%s)", before, name,
                    account_name(geteuid()).text);
}

static void
tap(int tag)
{
    const struct grid *grid = &ui.canvas.grid;

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        if (grid->cells[i].tag == tag) {
            sitting_click(i % grid->cols, i / grid->cols);
            return;
        }
    }
    ck_abort_msg("nothing has the tag %d", tag);
}

START_TEST(enter_goes_on_along_the_road_before_any_other_player_is_found)
{
    set_out(2);
    travel(&home, 3, 3, 0);
    travel_as_guest("Mei", 3, 0, false);
    sitting_start(IN_LINES, "");
    sitting_go((struct route){.screen = SCREEN_JOURNEY});
    shows_stage(3);
    SHOWS("Station 4/10");
    LACKS(sitting_text(), "Mei");
    sitting_press(KEY_CODE_ENTER);
    IS_AT(SCREEN_STAGE);
    ck_assert_int_eq(played()->seed, 3);
    ck_assert_int_eq(played()->seat[0].attempts, 3);
}
END_TEST

START_TEST(a_finished_stage_shows_its_counts_and_its_medal)
{
    set_out(1);
    travel(&home, 1, STATIONS_A_STAGE, 4);
    open_map(IN_LINES, "", 1);
    SHOWS("First pass 10   Best 6");
    SHOWS(sentence("[ 1%s]", medal_symbol(journey_medal(1, 6), true)).text);
    SHOWS(sentence("Gold %d", journey_count_for(1, MEDAL_GOLD)).text);
}
END_TEST

START_TEST(a_later_province_can_only_be_looked_at)
{
    set_out(1);
    open_map(IN_LINES, "", 0);
    sitting_press(KEY_CODE_UP);
    shows_stage(12);
    SHOWS("Guilin · 2/10");
    sitting_press('g');
    LACKS(sitting_text(), "The master");
    sitting_press(KEY_CODE_ENTER);
    IS_AT(SCREEN_JOURNEY);
    SHOWS("finish stage 2 first");
}
END_TEST

START_TEST(the_seals_are_those_of_the_players_league_and_then_the_map_sleeps)
{
    set_out(0);
    travel_as_guest("Mei", 1, 1, false);
    travel_as_guest("Bo", 1, 7, false);
    travel_as_guest("Lan", 1, 9, true);
    open_map(IN_LINES, "", 0);
    SHOWS(guest("First to finish ", "Mei").text);
    SHOWS(guest("Record 3 ", "Bo").text);
    ck_assert(ui_deadline(&ui) == NEVER);
    open_map(IN_LINES, "--untimed", 0);
    SHOWS(guest("First to finish ", "Lan").text);
    SHOWS(guest("Record 1 ", "Lan").text);
}
END_TEST

START_TEST(a_guests_name_keeps_its_mark_however_it_is_cut)
{
    struct display small = IN_LINES;

    small.cols = LEAST_COLS;
    small.rows = LEAST_ROWS;
    set_out(0);
    travel_as_guest("Abcdefghijklmnop", 4, 0, false);
    travel_as_guest("Bo", 4, 1, false);
    open_map(small, "", 4);
    SHOWS("~Abcde+1");
    SHOWS("1st ~Abcdefghij");
}
END_TEST

START_TEST(each_ghost_is_listed_once_and_can_be_watched_or_raced)
{
    set_out(1);
    travel_as_guest("Bo", 1, 7, false);
    travel_as_guest("Mei", 1, 2, false);
    travel_as_guest("Mei", 2, 2, false);
    travel_as_guest("Bo", 2, 7, false);
    open_map(IN_LINES, "", 1);
    sitting_press('g');
    SHOWS("Your best");
    SHOWS(guest("Record holder   ", "Bo").text);
    LACKS(sitting_text(), guest("Ahead of you    ", "Bo").text);
    sitting_press(KEY_CODE_ENTER);
    IS_AT(SCREEN_REPLAY);
    ck_assert_int_eq(played()->seats, 1);
    ck_assert_int_ge(played()->seat[0].attempts, STATIONS_A_STAGE);

    open_map(IN_LINES, "", 1);
    sitting_type("gjjp");
    IS_AT(SCREEN_STAGE);
    ck_assert_int_eq(played()->seat[0].attempts, 0);
    ck_assert_int_eq(played()->seat[1].occupant, OCCUPANT_GHOST);
    ck_assert_str_eq(played()->seat[1].name, "~Bo");
}
END_TEST

START_TEST(a_race_asks_before_it_replaces_a_run)
{
    set_out(1);
    travel(&home, 1, 3, 0);
    open_map(IN_LINES, "", 1);
    sitting_type("gp");
    SHOWS("A race replaces");
    sitting_press(KEY_CODE_ESCAPE);
    SHOWS("The master");
    sitting_type("py");
    IS_AT(SCREEN_STAGE);
    ck_assert_int_eq(played()->seats, 2);
}
END_TEST

START_TEST(a_race_never_replaces_a_first_pass_or_a_rival)
{
    for (int at_rival = 0; at_rival <= 1; at_rival++) {
        set_out(at_rival ? STAGES_A_PROVINCE - 1 : 0);
        if (!at_rival)
            travel(&home, 1, 3, 0);
        open_map(IN_LINES, "", 0);
        sitting_type("gpy");
        IS_AT(SCREEN_JOURNEY);
        SHOWS("Finish your first pass");
    }
}
END_TEST

START_TEST(a_finger_reaches_every_stop_and_turns_the_page)
{
    struct display phone = PAINTED;

    phone.cols = LEAST_COLS;
    phone.rows = LEAST_ROWS;
    phone.touch = true;
    set_out(10);
    open_map(phone, "", 10);
    for (int stop = 0; stop < STAGES_A_PROVINCE; stop++) {
        tap(TAG_BUTTON + stop);
        shows_stage(stop + 1);
    }
    sitting_click(phone.cols - 4, phone.rows - 2);
    shows_stage(20);
    tap(TAG_BUTTON);
    tap(TAG_BUTTON);
    IS_AT(SCREEN_STAGE);
    ck_assert_int_eq(played()->seed, 11);
}
END_TEST

START_TEST(a_step_along_the_road_changes_only_two_stops_and_the_caption)
{
    enum { COLS = 80, PICTURE_ROWS = 18, TWO_TABLETS = 10 };
    static struct cell before[COLS * PICTURE_ROWS];
    int changed = 0;

    set_out(3);
    travel_as_guest("Mei", 2, 0, false);
    open_map(WINDOW_OF(ALL_COLOURS), "", 0);
    memcpy(before, ui.canvas.grid.cells, sizeof before);
    sitting_press(KEY_CODE_LEFT);
    for (int i = 0; i < COUNT(before); i++) {
        const struct cell *cell = &ui.canvas.grid.cells[i];

        changed += cell->glyph != before[i].glyph || cell->fg != before[i].fg ||
                   cell->bg != before[i].bg;
    }
    ck_assert_int_gt(changed, 0);
    ck_assert_int_le(changed, TWO_TABLETS);
}
END_TEST

START_TEST(a_guest_with_no_name_sees_the_others_and_none_of_the_hosts_runs)
{
    set_out(2);
    travel_as_guest("Mei", 1, 0, false);
    open_map(IN_LINES, "guest", 0);
    shows_stage(1);
    SHOWS(guest("First to finish ", "Mei").text);
    CONTAINS(ui.notice.text, "your Journey is not kept");
    sitting_type("gjp");
    IS_AT(SCREEN_STAGE);
    ck_assert_str_eq(played()->seat[1].name, "~Mei");
}
END_TEST

SUITE(journey_map,
      a_guest_with_no_name_sees_the_others_and_none_of_the_hosts_runs,
      enter_goes_on_along_the_road_before_any_other_player_is_found,
      a_finished_stage_shows_its_counts_and_its_medal,
      a_later_province_can_only_be_looked_at,
      the_seals_are_those_of_the_players_league_and_then_the_map_sleeps,
      a_guests_name_keeps_its_mark_however_it_is_cut,
      each_ghost_is_listed_once_and_can_be_watched_or_raced,
      a_race_asks_before_it_replaces_a_run,
      a_race_never_replaces_a_first_pass_or_a_rival,
      a_finger_reaches_every_stop_and_turns_the_page,
      a_step_along_the_road_changes_only_two_stops_and_the_caption)
