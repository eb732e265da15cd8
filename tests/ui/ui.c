/* What lies around the screens: menus, notices, the pause and storage. */
#include "guests/guest_quota.h"
#include "guests/guests.h"
#include "support/sitting.h"
#include "support/support.h"
#include "ui/menu.h"

#define A_MISS ((struct launch){450, 604})

START_TEST(a_notice_ends_with_its_screen)
{
    fresh_home();
    fresh_shared_folder();
    post_as_guest("Bo", SOME_DAY, "xxxxxxxxxxxx", false);
    sitting_start(IN_LINES, "scores");
    sitting_press('\r');
    CONTAINS(sitting_text(), "Play today's daily first");
    sitting_press('m');
    LACKS(sitting_text(), "daily first");
}
END_TEST

START_TEST(a_wide_character_at_a_notices_wrap_starts_the_next_line)
{
    struct display narrow = IN_LINES;

    narrow.cols = 40;
    fresh_home();
    sitting_start(narrow, "classic");
    notice_show(&ui.notice, "%039d壶%037d投x", 1, 2);
    sitting_press('x');
    CONTAINS(sitting_text(), "01 \n壶");
    CONTAINS(sitting_text(), "02 \n");
    CONTAINS(sitting_text(), " 投x ");
}
END_TEST

START_TEST(a_menu_takes_any_number_of_rows)
{
    static struct menu_row rows[300];
    static struct sentence labels[COUNT(rows)];
    struct home home = fresh_home();

    for (int i = 0; i < COUNT(rows); i++) {
        labels[i] = sentence("Row %d.", i);
        rows[i] = (struct menu_row){
            labels[i].text, "", .route = {SCREEN_CLASSIC, .pot_x = 500 + i}};
    }
    save_game(&home, MODE_MATCH, SOME_DAY, "x");
    sitting_start(IN_LINES, "");
    sitting_go((struct route){.screen = SCREEN_MORE});
    sitting_wait(SECONDS(1));
    menu_open((struct menu *)ui.navigation.screen, rows, COUNT(rows));
    ck_assert(menu_offer_unfinished((struct menu *)ui.navigation.screen));
    for (int i = 0; i < COUNT(rows); i++) {
        sitting_press('j');
        CONTAINS(sitting_text(), labels[i].text);
    }
    CONTAINS(sitting_text(), "301/301");
    sitting_click(40, 2);
    CONTAINS(sitting_text(), "Hits 0/0");
}
END_TEST

START_TEST(a_match_with_one_point_is_offered_in_the_singular)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "xO");
    sitting_start(IN_LINES, "");
    CONTAINS(sitting_text(), "with 1 point ");
}
END_TEST

/* The sanitizers' run of this would catch a screen that was freed too soon. */
START_TEST(a_screen_that_is_named_opens_only_after_the_call_that_named_it)
{
    struct home home = fresh_home();
    struct saved_game finished =
        save_game(&home, MODE_MATCH, SOME_DAY, "OOOOxxxxxxxx");

    sitting_start(IN_LINES, "classic");

    const struct screen *showing = ui.navigation.screen;

    ui_go(&ui, (struct route){.screen = SCREEN_SCORES});
    ui_go(&ui, (struct route){SCREEN_RESUME, .game = &finished});
    memset(&finished, 0, sizeof finished);
    ck_assert_ptr_eq(ui.navigation.screen, showing);
    /* The offer names the match, which is over, and names the card. */
    sitting_press('x');
    CONTAINS(sitting_text(), "Score 35");
}
END_TEST

START_TEST(a_daily_is_posted_once_nothing_moves_or_on_the_way_out)
{
    for (int way = 0; way < 3; way++) {
        struct home home = fresh_home();
        struct path shared = fresh_shared_folder();
        save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxx");
        sitting_start(IN_LINES, "daily");
        sitting_charge(A_MISS);
        sitting_release();
        ck_assert_int_eq(count_files(shared.text), 0);
        if (way == 0)
            sitting_settle();
        else if (way == 1)
            sitting_press('m');
        else
            sitting_end();
        if (way == 1)
            sitting_settle();
        ck_assert_int_eq(count_files(shared.text), 1);
        CONTAINS(ui.exit_message.part[EXIT_DAILY],
                 "Score 0, 0/12 in, 1 day in a row");
    }
}
END_TEST

START_TEST(opening_and_closing_a_screen_posts_nothing)
{
    static const enum screen_name names[] = {SCREEN_SCORES, SCREEN_DAILY,
                                             SCREEN_TITLE};
    struct home home = fresh_home();
    struct path shared = fresh_shared_folder();
    save_game(&home, MODE_DAILY, SOME_DAY, "xxxxxxxxxxxx");
    sitting_start(IN_LINES, "classic");
    for (int i = 0; i < COUNT(names); i++) {
        ui_go(&ui, (struct route){names[i], .mode = MODE_DAILY});
        navigation_arrive(&ui.navigation, &ui);
    }
    ck_assert_int_eq(count_files(shared.text), 0);
    sitting_go((struct route){.screen = SCREEN_SCORES});
    ck_assert_int_eq(count_files(shared.text), 1);
}
END_TEST

START_TEST(a_guests_new_match_pushes_out_their_oldest)
{
    struct home host = fresh_home();
    struct guest guest;
    struct fault fault;

    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    for (int ago = GUEST_KEPT_MATCHES; ago > 0; ago--)
        save_game(&guest.home, MODE_MATCH, SOME_DAY - ago, "xxxxxxxxxxxx");
    sitting_start(IN_LINES, "guest");
    sitting_type(sentence("Ann\r%s\r", guest.code).text);
    sitting_go((struct route){.screen = SCREEN_MATCH});
    sitting_throw(A_MISS);

    struct home_entry *entries;

    ck_assert_int_eq(home_list(&guest.home, ANY_DAY, &entries),
                     GUEST_KEPT_MATCHES);
    ck_assert_int_eq(entries[GUEST_KEPT_MATCHES - 1].day, SOME_DAY);
    free(entries);
}
END_TEST

START_TEST(the_game_sleeps_when_nothing_moves_and_in_a_pause)
{
    static const char *const commands[] = {"", "scores", "classic",
                                           "match --against master"};

    fresh_home();
    for (int i = 0; i < COUNT(commands); i++) {
        sitting_start(IN_LINES, commands[i]);
        sitting_wait(MILLISECONDS(1)); /* the title reads its news */
        ck_assert_int_eq(ui_deadline(&ui), NEVER);
    }
    sitting_charge(A_MISS);
    sitting_release();

    nanos due = ui_deadline(&ui);

    ck_assert_int_eq(due, step_time(ui.clock.now, 1));
    sitting_press('?');
    ck_assert_int_eq(ui_deadline(&ui), NEVER);
    ui_pass_time(&ui, SECONDS(60));
    sitting_press('x');
    ck_assert_int_lt(ui.clock.now, due);
}
END_TEST

SUITE(ui, a_notice_ends_with_its_screen,
      a_wide_character_at_a_notices_wrap_starts_the_next_line,
      a_menu_takes_any_number_of_rows,
      a_match_with_one_point_is_offered_in_the_singular,
      a_screen_that_is_named_opens_only_after_the_call_that_named_it,
      a_daily_is_posted_once_nothing_moves_or_on_the_way_out,
      opening_and_closing_a_screen_posts_nothing,
      a_guests_new_match_pushes_out_their_oldest,
      the_game_sleeps_when_nothing_moves_and_in_a_pause)
