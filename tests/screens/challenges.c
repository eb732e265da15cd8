/* Challenges as a player meets them: sending, answering, and the news. */
#include "support/challenges.h"
#include "formats/throws_code.h"
#include "screens/screens.h"
#include "support/sitting.h"
#include "support/support.h"

#define SHOWS(text) CONTAINS(sitting_text(), text)
#define HALF "OOOOOOxxxxxx"

static struct home own, mei;
static struct contact to_player;

static void
begin(void)
{
    make_boxes(fresh_shared_folder().text);
    own = fresh_home();
    mei = home_of_guest("Mei");
    to_player = contact_of_home(&own);
}

static struct news
news_of_mei(void)
{
    struct news news = {0};
    struct wall wall;

    wall_read(&wall, &mei, getenv("TOUHU_SCORES"), NOON + 3600);
    news_gather(&wall, getenv("TOUHU_SCORES"), &news, MOST_NEWS);
    wall_close(&wall);
    return news;
}

static void
start_answer(uint64_t hash)
{
    sitting_start(IN_LINES, "challenges");
    sitting_go((struct route){SCREEN_CHALLENGE, .challenge = hash});
    sitting_press_later(KEY_CODE_ENTER);
}

START_TEST(news_leads_to_an_answer_and_one_is_sent_back)
{
    begin();
    send_game(&mei, MODE_MATCH, HALF, &to_player);
    sitting_start(IN_LINES, "");
    LACKS(sitting_text(), "challenges you");
    sitting_wait(SECONDS(1));
    SHOWS("Challenges (1 for you)");
    sitting_click_on("challenges you");
    SHOWS("Your first try counts");
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("Mei 0");
    sitting_miss(ARROWS);
    SHOWS(") wins");
    SHOWS("So far: you 0, ~Mei 1");
    sitting_press_later('c');
    SHOWS("This match goes to ~Mei");
    sitting_miss(ARROWS);
    SHOWS("Sent to Mei (guest@");
    sitting_press_later('m');
    sitting_wait(SECONDS(1));
    LACKS(sitting_text(), "for you");
    LACKS(sitting_text(), "challenges you");

    struct news news = news_of_mei();

    ck_assert(news.count == 1 && news.items[0].meeting == MEETING_WON &&
              news.items[0].sent_back != 0);
    sitting_end();
}
END_TEST

START_TEST(news_does_not_take_the_enter_that_was_meant_for_the_menu)
{
    begin();
    send_game(&mei, MODE_MATCH, HALF, &to_player);
    sitting_start(IN_LINES, "");
    sitting_press_later(KEY_CODE_ENTER);
    ck_assert_ptr_eq(ui.navigation.screen->type, &lesson_screen);
    sitting_end();
    sitting_start(IN_LINES, "");
    sitting_wait(SECONDS(1));
    LACKS(sitting_text(), "challenges you");
    sitting_end();
}
END_TEST

START_TEST(news_that_the_title_had_no_room_for_waits)
{
    struct home lan;

    begin();
    lan = home_of_guest("Lan");
    for (int i = 0; i < 4; i++)
        send_game(i < 3 ? &mei : &lan, MODE_MATCH, HALF, &to_player);
    for (int visit = 0; visit < 3; visit++) {
        sitting_start(IN_LINES, "");
        sitting_wait(SECONDS(1));
        ck_assert_int_eq(ui.exchange.news.count, (visit == 0 ? 3 : 2 - visit));
        SHOWS("(4 for you)");
        sitting_end();
    }
}
END_TEST

START_TEST(quitting_cannot_undo_a_first_try_of_any_kind)
{
    static const struct {
        enum mode mode;
        const char *arrows, *resumed;
    } cases[] = {{MODE_MATCH, HALF, "Arrow 2/12"},
                 {MODE_JOURNEY, "OOOOOOOOOO", "Count 1"},
                 {MODE_TRIAL, "xxxxxx", "Arrow 2/6"}};

    for (int i = 0; i < COUNT(cases); i++) {
        begin();

        uint64_t hash =
            send_game(&mei, cases[i].mode, cases[i].arrows, EVERYONE);

        start_answer(hash);
        sitting_miss(1);
        sitting_press_later('r');
        SHOWS(cases[i].resumed);
        ui_close(&ui);
        start_answer(hash);
        sitting_wait(SECONDS(9));
        SHOWS(cases[i].resumed);
        ck_assert_int_eq(count_files(own.path), 1);
        sitting_end();
    }
}
END_TEST

START_TEST(a_trials_ghost_throws_after_the_player_and_a_second_try_is_practice)
{
    struct record first, stored;
    struct result result;

    begin();

    uint64_t hash = send_game(&mei, MODE_TRIAL, "Oxxxxx", &to_player);

    start_answer(hash);
    SHOWS("Mei: ●○○");
    sitting_miss(6);
    ck_assert(copies_find_answer(&own, hash, &first, &result) == TRY_FINISHED);
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("Mei throws");
    sitting_wait(SECONDS(40));
    SHOWS(") wins");
    sitting_press_later(KEY_CODE_ENTER);
    sitting_miss(6);
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("This try");
    SHOWS("So far: you 0, ~Mei 1");
    ck_assert(copies_find_answer(&own, hash, &stored, &result) ==
                  TRY_FINISHED &&
              stored.began == first.began && !stored.is_practice);
    sitting_end();
}
END_TEST

START_TEST(an_answer_is_sent_even_if_the_player_quits_in_its_last_flight)
{
    begin();
    start_answer(send_game(&mei, MODE_TRIAL, "Oxxxxx", &to_player));
    sitting_miss(5);
    sitting_charge((struct launch){100, 630});
    sitting_release();
    sitting_wait(MILLISECONDS(50));
    ck_assert_int_eq(news_of_mei().count, 0);
    sitting_end();
    ck_assert_int_eq(news_of_mei().count, 1);
}
END_TEST

START_TEST(all_arrows_are_shown_only_to_one_who_has_thrown)
{
    struct home lan;

    begin();
    lan = home_of_guest("Lan");

    uint64_t hash = send_game(&mei, MODE_MATCH, HALF, EVERYONE);

    answer_challenge(&lan, hash, HALF);
    start_answer(hash);
    sitting_go((struct route){SCREEN_CHALLENGE, .challenge = hash});
    SHOWS("Lan (guest@");
    sitting_press_later('w');
    ck_assert_ptr_eq(ui.navigation.screen->type, &challenge_screen);
    answer_challenge(&own, hash, HALF);
    sitting_go((struct route){SCREEN_CHALLENGE, .challenge = hash});
    sitting_press_later('w');
    sitting_settle();
    SHOWS("Arrow 12/12");
    ck_assert(ui.backdrop.tableau.spent_count == 3 * ARROWS_PER_ROUND);
    sitting_end();
}
END_TEST

START_TEST(a_card_sends_to_a_listed_player_and_prints_a_line_for_elsewhere)
{
    begin();
    post_as_guest("Mei", SOME_DAY - 1, HALF, false);
    sitting_start(IN_LINES, "match");
    sitting_miss(ARROWS);
    CONTAINS(ui.exit_message.part[EXIT_CHALLENGE], "\ntouhu answer ");
    sitting_press_later('c');
    sitting_click_on("Mei (guest@");
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("No answer yet");
    ck_assert_int_eq(news_of_mei().count, 1);
    sitting_press_later('x');
    SHOWS("yes, take it down");
    ck_assert_int_eq(news_of_mei().count, 1);
    sitting_press_later('x');
    ck_assert_int_eq(news_of_mei().count, 0);
    sitting_end();
}
END_TEST

START_TEST(a_sender_is_muted_and_unmuted)
{
    begin();
    send_game(&mei, MODE_MATCH, HALF, &to_player);
    sitting_start(IN_LINES, "challenges");
    sitting_press_later(KEY_CODE_ENTER);
    sitting_press_later('x');
    LACKS(sitting_text(), "For you");
    sitting_press_later(KEY_CODE_UP);
    SHOWS("Enter unmutes");
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("For you");
    sitting_end();
}
END_TEST

static void
type_code(const char *line)
{
    sitting_go((struct route){.screen = SCREEN_CODE});
    sitting_wait(SECONDS(1));
    sitting_type(line);
    sitting_press_later(KEY_CODE_ENTER);
}

START_TEST(the_menu_takes_every_kind_of_code)
{
    begin();

    struct record game = game_of(&mei, MODE_MATCH, HALF);
    struct sentence code = throws_code_format(&game, "Far Away");

    sitting_start(IN_LINES, "");
    type_code(
        sentence("touhu answer %.20s %s", code.text, code.text + 20).text);
    SHOWS("Far Away 0");
    type_code(
        challenge_code(send_game(&mei, MODE_JOURNEY, "OOOOOOOOOO", EVERYONE))
            .text);
    SHOWS("Station 1/10");
    type_code(
        sentence(
            "touhu match --seed %s",
            match_code_format((struct layout_name){rules_newest(), 7}).text)
            .text);
    SHOWS("Arrow 1/12");
    type_code(code.text + 1);
    SHOWS("wrong letter");
    sitting_end();
}
END_TEST

START_TEST(a_challenge_cannot_rehearse_todays_daily)
{
    begin();
    start_answer(send_game(&mei, MODE_DAILY, HALF, &to_player));
    SHOWS("so play it first");
    ck_assert(ui.backdrop.tableau.field.count == 1 &&
              view_equal(&ui.backdrop.tableau.view, &menu_view));
    save_game(&own, MODE_DAILY, SOME_DAY, HALF);
    sitting_wait(SECONDS(3));
    sitting_press_later(KEY_CODE_ENTER);
    SHOWS("Arrow 1/12");
    sitting_end();
}
END_TEST

START_TEST(the_wall_has_three_to_answer_with_no_shared_folder)
{
    own = fresh_home();
    setenv("TOUHU_SCORES", "/no/such/folder", 1);
    sitting_start(IN_LINES, "challenges");
    SHOWS("Scholar");
    SHOWS("Master");
    sitting_press_later(KEY_CODE_ENTER);
    sitting_press_later(KEY_CODE_ENTER);
    sitting_miss(ARROWS);
    SHOWS("So far: you 0, Novice 1");
    sitting_end();
}
END_TEST

SUITE(challenges, news_leads_to_an_answer_and_one_is_sent_back,
      news_does_not_take_the_enter_that_was_meant_for_the_menu,
      news_that_the_title_had_no_room_for_waits,
      quitting_cannot_undo_a_first_try_of_any_kind,
      a_trials_ghost_throws_after_the_player_and_a_second_try_is_practice,
      an_answer_is_sent_even_if_the_player_quits_in_its_last_flight,
      all_arrows_are_shown_only_to_one_who_has_thrown,
      a_card_sends_to_a_listed_player_and_prints_a_line_for_elsewhere,
      a_sender_is_muted_and_unmuted, the_menu_takes_every_kind_of_code,
      a_challenge_cannot_rehearse_todays_daily,
      the_wall_has_three_to_answer_with_no_shared_folder)
