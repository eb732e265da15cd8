/* Bans, strikes, new names and forgetting, as every reader sees them. */
#include <pwd.h>

#include "boards/road.h"
#include "formats/record_text.h"
#include "rules/rules3.h"
#include "site/names.h"
#include "support/club.h"
#include "support/runs.h"
#include "support/support.h"

static struct home ann, bo;

/* Ann leads on a closed day and on an open one. */
static void
begin(void)
{
    open_club();
    ann = home_of_guest("Ann");
    bo = home_of_guest("Bo");
    for (int ago = 5; ago >= 0; ago -= 5) {
        play_daily(&ann, SOME_DAY - ago, 3);
        play_daily(&bo, SOME_DAY - ago, 1);
    }
    admin_does("tidy");
}

static const char *
travellers(const struct home *reader)
{
    static struct sentence names;
    struct journey_progress own = progress_in(reader);
    struct road road;

    names = (struct sentence){""};
    ck_assert(road_open(&road, reader, club.text, &own, IGNORE_FAULT));
    while (!road.is_done)
        ck_assert(road_work(&road, IGNORE_FAULT));
    for (int i = 0; i < road.traveller_count; i++)
        text_add_to_list(&names, sentence("%s %d", road.travellers[i].guest,
                                          road.travellers[i].finished)
                                     .text);
    road_close(&road);
    return names.text;
}

static int
challenges_seen_by(const struct home *reader)
{
    struct wall wall;

    wall_read(&wall, reader, club.text, NOON);
    wall_gather(&wall, WALL_FOR_YOU);
    wall_gather(&wall, WALL_PINNED);

    int count = wall.count;

    wall_close(&wall);
    return count;
}

START_TEST(a_struck_daily_stays_off_whatever_the_player_does)
{
    struct record untimed;

    begin();
    admin_does("strike ann 2026-12-20");
    ck_assert_str_eq(admin_does("strike ann 2026-12-25"),
                     sentence("Struck the game 2026-12-25 of Ann (guest@%s).\n",
                              account_name(ann.uid).text)
                         .text);
    clear_games();
    open_boards(&ann);
    open_boards(&bo);
    untimed = daily_with(&ann, SOME_DAY, 9);
    untimed.untimed = true;
    post_record(club.text, untimed, "ANN");

    /* Its name claims another day and another player. */
    struct path disguised =
        post_record(club.text, daily_with(&bo, SOME_DAY - 1, 9), "Cy");
    char text[RECORD_TEXT_SIZE];

    record_format(&untimed, text);
    write_text(disguised.text, text);
    BOARD_IS(BOARD_DAY, SOME_DAY - 5, "1 Bo 10");
    BOARD_IS(BOARD_BEST, SOME_DAY, "1 Bo 10");
    ck_assert_str_eq(board_as_seen_by(&ann, BOARD_DAY, SOME_DAY), "1 Bo 10");
    ck_assert_str_eq(board_as_seen_by(&ann, BOARD_SEASON, SOME_DAY), "1 Bo 20");
    CONTAINS(news_for(&ann), "The admin has struck your game 2026-12-25\n");
    LACKS(news_for(&bo), "struck");
    admin_does("unstrike Ann 2026-12-20");
    BOARD_IS(BOARD_BEST, SOME_DAY, "1 Ann 20; 2 Bo 10");
}
END_TEST

START_TEST(a_ban_hides_a_player_everywhere_until_it_is_lifted)
{
    struct fault fault;

    begin();
    store_run(&ann, club.text, finished_run(&ann, 1, 12));
    send_game(&ann, MODE_MATCH, "Oxxxxxxxxxxx", EVERYONE);
    admin_does("ban Ann");
    BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Bo 20");
    BOARD_IS(BOARD_BEST, SOME_DAY, "1 Bo 10");
    ck_assert_str_eq(travellers(&ann), "");
    ck_assert_int_eq(challenges_seen_by(&bo), 0);

    struct record game = game_of(&ann, MODE_MATCH, "OOxxxxxxxxxx");

    ck_assert(
        !try_to_send(&ann, &game, EVERYONE, NOON, &(uint64_t){0}, &fault));
    CONTAINS(fault.text, "banned");
    club_day_is(SOME_DAY + 2);
    admin_does("tidy");
    admin_does("unban Ann");
    BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Ann 40; 2 Bo 20");
    ck_assert_str_eq(travellers(&bo), "Ann 1");
    ck_assert_int_eq(challenges_seen_by(&bo), 1);
    ck_assert(!admin_tries("unban Ann"));
}
END_TEST

START_TEST(many_banned_guests_hide_none_of_the_others)
{
    begin();
    for (int i = 0; i <= MOST_USELESS_FILES; i++) {
        struct sentence name = sentence("Troll %d", i);
        struct home troll = home_of_guest(name.text);

        send_game(&troll, MODE_MATCH, "xxxxxxxxxxxx", EVERYONE);
        post_record(club.text, daily_with(&troll, SOME_DAY, 4), name.text);
        admin_does(sentence("ban %s", name.text).text);
    }

    struct record game = game_of(&ann, MODE_MATCH, "Oxxxxxxxxxxx");

    ck_assert(try_to_send(&ann, &game, EVERYONE, NOON - 60, &(uint64_t){0},
                          IGNORE_FAULT));
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 20; 2 Bo 10");
    ck_assert_int_eq(challenges_seen_by(&bo), 1);
}
END_TEST

START_TEST(a_struck_run_is_not_posted_again)
{
    begin();
    store_run(&ann, club.text, finished_run(&ann, 1, 12));
    store_run(&ann, club.text, finished_run(&ann, 2, 12));
    LACKS(admin_does("strike Ann stage-2"), "No file");
    ck_assert_str_eq(travellers(&bo), "Ann 1");
    clear_games();
    ck_assert_str_eq(travellers(&ann), "Ann 1");
}
END_TEST

static struct challenge
pin_shot(const struct home *home, int64_t began, bool is_taken)
{
    struct record game = game_of(home, MODE_TRIAL, "OOO");
    struct challenge challenge;
    struct mail mail;

    snprintf(game.trial.title, sizeof game.trial.title, "Rude words");
    game.began = began;
    challenge_of_game(&game, &challenge, IGNORE_FAULT);
    mail_open(&mail, club.text, NULL, NOON);
    ck_assert(mail_post_challenge(&mail, &challenge, EVERYONE, IGNORE_FAULT) ==
              is_taken);
    mail_close(&mail);
    return challenge;
}

START_TEST(a_struck_challenge_goes_and_nobody_sends_a_struck_shot_again)
{
    begin();

    uint64_t match = send_game(&ann, MODE_MATCH, "Oxxxxxxxxxxx", EVERYONE);
    struct challenge shot = pin_shot(&ann, NOON, true);

    pin_shot(&bo, NOON, true);
    ck_assert_int_eq(challenges_seen_by(&bo), 3);
    ck_assert(!admin_tries(
        sentence("strike Bo %s", challenge_code(match).text).text));
    admin_does(sentence("strike Ann %s", challenge_code(match).text).text);
    ck_assert_int_eq(challenges_seen_by(&bo), 2);

    struct record again = game_of(&ann, MODE_MATCH, "Oxxxxxxxxxxx");

    ck_assert(!try_to_send(&ann, &again, EVERYONE, NOON, &match, IGNORE_FAULT));
    CONTAINS(
        admin_does(
            sentence("strike Ann %s", challenge_code(shot.hash).text).text),
        "that shot");
    pin_shot(&ann, NOON + 1, false);
    admin_does("forget Ann");
    ck_assert_int_eq(challenges_seen_by(&bo), 0);
}
END_TEST

START_TEST(a_new_name_shows_everywhere_and_keeps_the_rulings)
{
    begin();
    store_run(&ann, club.text, finished_run(&ann, 1, 12));
    send_game(&ann, MODE_MATCH, "Oxxxxxxxxxxx",
              &(struct contact){bo.uid, "Bo"});
    admin_does("strike Ann 2026-12-25");
    ck_assert(!admin_tries("rename Ann bO") && !admin_tries("rename Ann a/b"));
    admin_does("rename Ann Anne");
    admin_does("rename anne 安");
    BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Bo 20; 1 安 20");
    ck_assert_str_eq(travellers(&bo), "安 1");
    CONTAINS(news_for(&bo), "安 (guest@");
    CONTAINS(news_for(&ann), "The admin has renamed you 安\n");
    LACKS(admin_does("players"), "Ann");
}
END_TEST

START_TEST(whoever_takes_a_forgotten_name_inherits_nothing)
{
    struct contact to_ann = {geteuid(), "Ann"};
    struct address_book book;
    struct file file;

    begin();
    store_run(&ann, club.text, finished_run(&ann, 1, 12));
    answer_challenge(&bo, send_game(&ann, MODE_MATCH, "Oxxxxxxxxxxx", EVERYONE),
                     "xxxxxxxxxxxx");
    send_game(&bo, MODE_MATCH, "Oxxxxxxxxxxx", &to_ann);
    admin_does("rename Ann Anne");
    admin_does("strike Anne 2026-12-24");
    CONTAINS(admin_does("forget Anne"),
             "files removed: 6. Rows of closed days removed: 1.");
    open_boards(&ann);
    BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Bo 20");
    ck_assert_str_eq(travellers(&bo), "");
    ck_assert_int_eq(challenges_seen_by(&ann), 0);
    book_load(&book, &bo);
    ck_assert_ptr_null(book_find(&book, &to_ann));
    ck_assert_int_eq(file_read(path_in(club.text, RULINGS_FILE).text, &file),
                     0);
    LACKS(file.text, "Ann");
    LACKS(admin_does("players"), "Ann");
    club_day_is(SOME_DAY + 1);
    play_daily(&ann, SOME_DAY + 1, 2);
    BOARD_IS(BOARD_BEST, SOME_DAY + 1, "1 Ann 15; 2 Bo 10");
}
END_TEST

START_TEST(a_forgotten_members_games_are_not_posted_again)
{
    struct home own;

    begin();
    home_locate(&own);
    play_daily(&own, SOME_DAY, 4);
    store_run(&own, club.text, finished_run(&own, 1, 12));
    admin_clock = GREATER(admin_clock, finished_run(&own, 1, 12).began + 1);
    admin_does(sentence("forget @%ld", (long)own.uid).text);
    open_boards(&own);
    ck_assert_str_eq(board_as_seen_by(&own, BOARD_DAY, SOME_DAY),
                     "1 Ann 20; 2 Bo 10");
    ck_assert_str_eq(travellers(&own), "");
}
END_TEST

/* Writes a daily as the game posts it, for an account that was called so. */
static void
post_under_former_name(const struct home *home, int day, const char *account)
{
    struct record daily = new_record_by(&rules3, MODE_DAILY, day, home);

    play_arrows(&daily, "OOOOxxxxxxxx");
    snprintf(daily.account.text, sizeof daily.account.text, "%s", account);
    post_record(club.text, daily, "");
}

START_TEST(
    a_new_account_with_an_old_uid_inherits_nothing_unless_it_is_the_same_person)
{
    struct sentence present = sentence("%s", account_name(geteuid()).text);
    struct results results;
    struct board day = {0};
    struct home own;

    if (getpwuid(geteuid()) == NULL)
        return;
    open_club();
    home_locate(&own);
    post_under_former_name(&own, SOME_DAY - 5, present.text);
    post_under_former_name(&own, SOME_DAY, "former-holder");
    admin_does("tidy");

    int folder = folder_open(club.text);

    results_open(&results, folder);
    ck_assert(results_read(&results, "2026-12-20", &day, IGNORE_FAULT) &&
              day.count == 1);
    day.rows[0].account = (struct account_name){"former-holder"};
    ck_assert(results_write(&results, "2026-12-20", &day, IGNORE_FAULT));
    board_free(&day);
    results_close(&results);
    close(folder);
    admin_does("tidy");
    post_under_former_name(&own, SOME_DAY - 1, present.text);
    BOARD_IS(BOARD_DAY, SOME_DAY, "");
    BOARD_IS(BOARD_SEASON, SOME_DAY,
             sentence("1 former-holder 35; 1 %s 35", present.text).text);
    CONTAINS(admin_does("players"), "former-holder\t\t2026-12-25\tgone\t\n");

    ck_assert(!admin_tries("rename former-holder somebody"));
    CONTAINS(admin_complaints, "usermod --login somebody former-holder");
    admin_does("strike former-holder 2026-12-20");
    admin_does(sentence("rename former-holder %s", present.text).text);
    BOARD_IS(BOARD_SEASON, SOME_DAY, sentence("1 %s 70", present.text).text);
}
END_TEST

START_TEST(a_renamed_account_is_found_before_any_of_its_days_is_closed)
{
    struct home own;

    if (getpwuid(geteuid()) == NULL)
        return;
    open_club();
    home_locate(&own);
    post_under_former_name(&own, SOME_DAY, "former-holder");
    admin_does(
        sentence("rename former-holder %s", account_name(own.uid).text).text);
    CONTAINS(board_in_words(BOARD_DAY, SOME_DAY), " 35");
    ck_assert_str_eq(name_first_of_account(own.uid).text, "former-holder");
}
END_TEST

START_TEST(a_removed_account_is_banned_by_the_name_on_its_games)
{
    NEEDS_ROOT("to make another account's files");
    open_club();
    post_under_former_name(&(struct home){.uid = 54321}, SOME_DAY, "departed");
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 departed 35");
    admin_does("ban departed");
    club_day_is(SOME_DAY + 2);
    admin_does("tidy");
    BOARD_IS(BOARD_DAY, SOME_DAY, "");
}
END_TEST

START_TEST(a_guest_is_found_whatever_their_files_name_claims)
{
    char text[RECORD_TEXT_SIZE];

    open_club();
    ann = home_of_guest("Ann");

    struct record daily = daily_with(&ann, SOME_DAY, 1);

    record_format(&daily, text);
    write_text(post_record(club.text, daily, "").text, text);
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 10");
    LACKS(admin_does("strike Ann 2026-12-25"), "No file");
    BOARD_IS(BOARD_DAY, SOME_DAY, "");
}
END_TEST

START_TEST(names_that_differ_only_in_case_can_be_told_apart)
{
    open_club();
    post_as_guest("Émile", SOME_DAY, "Oxxxxxxxxxxx", false);
    post_as_guest("émile", SOME_DAY, "OOxxxxxxxxxx", false);
    ck_assert(!admin_tries("ban Émile"));
    admin_does(sentence("ban émile@%s", account_name(geteuid()).text).text);
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Émile 10");
}
END_TEST

START_TEST(a_ruling_on_a_member_covers_the_guests_that_they_invent)
{
    struct home member = {.uid = 4321};

    NEEDS_ROOT("to make another account's files");
    begin();
    post_record(club.text, daily_with(&member, SOME_DAY, 9), "");
    post_record(club.text, daily_with(&member, SOME_DAY, 8), "Ann");
    ck_assert(!admin_tries("ban Ann"));
    CONTAINS(admin_complaints,
             sentence("Ann@%s", account_name(4321).text).text);
    admin_does("strike @4321 2026-12-25");
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 20; 2 Bo 10");
}
END_TEST

START_TEST(an_announcement_is_news_for_a_month_unless_it_is_retracted)
{
    begin();
    admin_does("announce Finals on Friday");
    admin_does("announce 决赛 at \"8\"");
    CONTAINS(news_for(&bo),
             "Notice: 决赛 at \"8\"\nNotice: Finals on Friday\n");
    admin_does("retract");
    LACKS(news_for(&bo), "决赛");
    ck_assert(!admin_tries("announce \033[2J") &&
              !admin_tries("announce a\tb") &&
              !admin_tries(sentence("announce %0201d", 0).text));
    club_day_is(SOME_DAY + 29);
    CONTAINS(news_for(&bo), "Finals");
    club_day_is(SOME_DAY + 30);
    LACKS(news_for(&bo), "Finals");
}
END_TEST

START_TEST(every_act_is_logged_and_a_wrong_one_changes_nothing)
{
    static const char *const wrong[][2] = {
        {"ban Nobody-at-all", "nobody called"},
        {"ban", "needs NAME"},
        {"strike Ann 2026-02-30", "is no game"},
        {"strike Ann 2026-12-26", "yet to come"},
        {"strike Ann stage-101", "stage"},
        {"unstrike Ann 2026-12-25", "not struck"},
        {"code Ann", "no guest's folder"},
        {"tidy now", "unexpected"},
        {"forget root", "nobody called"},
        {"retract", "nothing has been"},
        {"smite Ann", "unknown command"}};
    struct file log;

    begin();

    int before = site_rulings()->count;

    for (int i = 0; i < COUNT(wrong); i++) {
        ck_assert(!admin_tries(wrong[i][0]));
        CONTAINS(admin_complaints, wrong[i][1]);
    }
    site_refresh();
    ck_assert_int_eq(site_rulings()->count, before);
    setenv("SUDO_USER", "kim", 1);
    admin_does("ban Ann");
    ck_assert_int_eq(file_read(path_in(club.text, "admin.log").text, &log), 0);
    CONTAINS(log.text,
             "2026-12-25T12:00:00Z\tkim\tban Ann\tBanned Ann (guest@");
    CONTAINS(log.text, "\tban Nobody-at-all\tfailed: nobody");
    ck_assert_int_eq(log.status.st_mode & 0777, 0600);
}
END_TEST

START_TEST(damaged_rulings_still_hold_and_are_not_written_over)
{
    struct file file;

    begin();

    struct path path = path_in(club.text, RULINGS_FILE);

    admin_does("ban Ann");
    ck_assert_int_eq(file_read(path.text, &file), 0);
    text_append(file.text, sizeof file.text, "ban\tBo\n");
    write_text(path.text, file.text);
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Bo 10");
    ck_assert(!admin_tries("ban Bo"));
    CONTAINS(admin_complaints, "damaged");
    chmod(path.text, 0666);
    ck_assert(!admin_tries("ban Bo"));
    CONTAINS(admin_complaints, "chmod");
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 20; 2 Bo 10");
}
END_TEST

START_TEST(names_that_a_player_has_taken_first_do_not_stop_the_admin)
{
    open_club();
    ann = home_of_guest("Ann");
    play_daily(&ann, SOME_DAY - 5, 1);

    struct path elsewhere = fresh_folder();

    ck_assert(
        mkdir(path_in(club.text, RULINGS_FILE).text, 0755) == 0 &&
        symlink(elsewhere.text, path_in(club.text, RESULTS_FOLDER).text) == 0 &&
        symlink(path_in(elsewhere.text, "log").text,
                path_in(club.text, "admin.log").text) == 0);
    CONTAINS(admin_does("tidy"), "1 had games");
    admin_does("ban Ann");
    BOARD_IS(BOARD_DAY, SOME_DAY - 5, "");
    ck_assert_int_eq(count_files(elsewhere.text), 0);
}
END_TEST

START_TEST(root_reads_the_games_with_no_rights_of_its_own)
{
    NEEDS_ROOT("to have rights to give up");
    open_club();
    ann = home_of_guest("Ann");
    chmod(post_record(club.text, daily_with(&ann, SOME_DAY - 5, 1), "Ann").text,
          0600);
    post_record(club.text, daily_with(&ann, SOME_DAY - 5, 2), "Bo");
    ck_assert_int_eq(chown(club.text, 4321, 0), 0);
    admin_does("tidy");
    BOARD_IS(BOARD_DAY, SOME_DAY - 5, "1 Bo 15");

    struct stat day;

    ck_assert(stat(path_in(club.text, "results/2026-12-20").text, &day) == 0 &&
              day.st_uid == 4321);
}
END_TEST

SUITE(
    rulings, a_guest_is_found_whatever_their_files_name_claims,
    a_renamed_account_is_found_before_any_of_its_days_is_closed,
    a_removed_account_is_banned_by_the_name_on_its_games,
    names_that_differ_only_in_case_can_be_told_apart,
    a_struck_daily_stays_off_whatever_the_player_does,
    a_ban_hides_a_player_everywhere_until_it_is_lifted,
    many_banned_guests_hide_none_of_the_others,
    a_struck_run_is_not_posted_again,
    a_struck_challenge_goes_and_nobody_sends_a_struck_shot_again,
    a_new_name_shows_everywhere_and_keeps_the_rulings,
    whoever_takes_a_forgotten_name_inherits_nothing,
    a_forgotten_members_games_are_not_posted_again,
    a_new_account_with_an_old_uid_inherits_nothing_unless_it_is_the_same_person,
    a_ruling_on_a_member_covers_the_guests_that_they_invent,
    an_announcement_is_news_for_a_month_unless_it_is_retracted,
    every_act_is_logged_and_a_wrong_one_changes_nothing,
    damaged_rulings_still_hold_and_are_not_written_over,
    names_that_a_player_has_taken_first_do_not_stop_the_admin,
    root_reads_the_games_with_no_rights_of_its_own)
