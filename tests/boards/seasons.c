/* Closed days, seasons, and banquets on the boards. */
#include "boards/winners.h"
#include "formats/record_text.h"
#include "guests/name_policy.h"
#include "support/club.h"
#include "support/sitting.h"
#include "support/support.h"

static struct home ann, bo;

static void
begin(void)
{
    open_club();
    ann = home_of_guest("Ann");
    bo = home_of_guest("Bo");
}

static int
score_of(int day, int hits)
{
    struct record daily = daily_with(&ann, day, hits);
    struct match match;

    record_replay(&daily, &match);
    return match.tally[0].score;
}

START_TEST(a_day_closes_once_it_has_been_over_for_24_hours)
{
    begin();
    admin_clock = (int64_t)SOME_DAY * SECONDS_PER_DAY - 1;
    write_text(path_in(club.text, "19800101-1-10-0-0-1.touhu").text, "");
    CONTAINS(admin_does("tidy"), "up to 2026-12-22; 0 of");
    ck_assert(access(path_in(club.text, "results/1980-01-01").text, F_OK) != 0);
    admin_clock += 2;
    CONTAINS(admin_does("tidy"), "up to 2026-12-23;");
    CONTAINS(admin_does("tidy"), "closed already");
}
END_TEST

START_TEST(nothing_posted_or_removed_later_changes_a_closed_day)
{
    begin();
    play_daily(&ann, SOME_DAY - 9, 2);
    play_daily(&ann, SOME_DAY - 1, 1);
    admin_does("tidy");

    int before = count_files(club.text);

    for (int ago = 0; ago < 2; ago++)
        post_record(club.text, daily_with(&bo, SOME_DAY - 9 - ago, 11), "Bo");
    play_daily(&bo, SOME_DAY - 8, 11);
    ck_assert_int_eq(count_files(club.text), before + 2);
    for (int cleared = 0; cleared < 2; cleared++) {
        BOARD_IS(BOARD_DAY, SOME_DAY - 9, "1 Ann 15");
        BOARD_IS(BOARD_DAY, SOME_DAY - 10, "");
        BOARD_IS(BOARD_BEST, SOME_DAY, "1 Ann 15");
        ck_assert_str_eq(board_as_seen_by(&bo, BOARD_DAY, SOME_DAY - 8), "");
        BOARD_IS(BOARD_SEASON, SOME_DAY, cleared ? "1 Ann 15" : "1 Ann 25");
        clear_games();
        admin_does("tidy");
    }
}
END_TEST

START_TEST(a_closed_row_is_watched_only_while_its_file_gives_that_result)
{
    struct standings standings;
    struct board board;
    struct record record;
    struct fault fault;
    char text[RECORD_TEXT_SIZE];

    begin();

    struct path file =
        post_record(club.text, daily_with(&ann, SOME_DAY - 5, 2), "Ann");

    admin_does("tidy");
    ck_assert(standings_open(&standings, &bo, club.text, SOME_DAY, &fault) &&
              standings_board(&standings, SOME_DAY - 5, 9, &board, &fault));
    ck_assert(standings_record(&standings, board.rows, &record, &fault));
    record = daily_with(&ann, SOME_DAY - 5, 9);
    record_format(&record, text);
    write_text(file.text, text);
    ck_assert(!standings_record(&standings, board.rows, &record, &fault));
    board_free(&board);
    standings_close(&standings);
}
END_TEST

START_TEST(results_that_others_may_write_do_not_count_and_are_not_replaced)
{
    begin();
    play_daily(&ann, SOME_DAY - 5, 2);
    admin_does("tidy");
    post_record(club.text, daily_with(&bo, SOME_DAY - 5, 3), "Bo");
    chmod(path_in(club.text, RESULTS_FOLDER).text, 0777);
    BOARD_IS(BOARD_DAY, SOME_DAY - 5, "1 Bo 20; 2 Ann 15");
    ck_assert(!admin_tries("tidy") && !admin_tries("config"));
    CONTAINS(admin_complaints, "results does not count");
    chmod(path_in(club.text, RESULTS_FOLDER).text, 0755);
    BOARD_IS(BOARD_DAY, SOME_DAY - 5, "1 Ann 15");
}
END_TEST

START_TEST(a_run_on_a_wrong_clock_does_not_close_today)
{
    begin();
    club_day_is(SOME_DAY + 100);
    admin_does("tidy");
    club_day_is(SOME_DAY);
    play_daily(&ann, SOME_DAY, 2);
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 15");
    admin_does("tidy");
    CONTAINS(admin_complaints, "results/2027-04-02 is dated too late");
}
END_TEST

/* Whether the days are closed every night, now and then, or never. */
START_TEST(a_season_sums_the_best_20_of_31_dailies)
{
    for (int period = 1; period <= 100; period *= 10) {
        struct rng rng = {(uint64_t)period};
        int scores[31], sum = 0;

        begin();
        play_daily(&bo, DECEMBER - 1, 11);
        for (int i = 0; i < 31; i++) {
            int hits = i == 0 ? 11 : rng_between(&rng, 0, 10);

            club_day_is(DECEMBER + i);
            play_daily(&ann, DECEMBER + i, hits);
            scores[i] = score_of(DECEMBER + i, hits);
            if ((i + 1) % period == 0)
                admin_does("tidy");
        }
        for (int i = 0; i < 31; i++) {
            int better = 0;

            for (int j = 0; j < 31; j++)
                better +=
                    scores[j] > scores[i] || (scores[j] == scores[i] && j < i);
            sum += better < 20 ? scores[i] : 0;
        }
        club_day_is(DECEMBER + 31);
        play_daily(&ann, DECEMBER + 31, 11);
        BOARD_IS(BOARD_SEASON, DECEMBER, sentence("1 Ann %d", sum).text);
    }
}
END_TEST

START_TEST(each_league_has_its_table_and_equal_sums_share_a_place)
{
    begin();
    play_daily(&ann, SOME_DAY - 5, 1);
    play_daily(&ann, SOME_DAY, 1);
    play_daily(&bo, SOME_DAY - 4, 3);
    post_as_guest("Cy", SOME_DAY - 3, "Oxxxxxxxxxxx", false);
    post_as_guest("Di", SOME_DAY - 3, "OOOOxxxxxxxx", true);
    for (int closed = 0; closed < 2; closed++) {
        BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Ann 20; 1 Bo 20; 3 Cy 10; 1 Di 35");
        BOARD_IS(BOARD_BEST, SOME_DAY, "1 Bo 20; 2 Ann 10; 2 Cy 10; 1 Di 35");
        BOARD_IS(BOARD_BEST, SOME_DAY - 4, "1 Bo 20; 2 Ann 10");
        admin_does("tidy");
    }
}
END_TEST

START_TEST(a_long_table_is_cut_but_has_the_readers_own_row)
{
    struct shared shared;
    struct board_maker maker;

    begin();
    play_daily(&ann, SOME_DAY - 5, 1);
    for (int i = 0; i < 5; i++)
        post_record(club.text, daily_with(&bo, SOME_DAY - 5, 2 + i),
                    sentence("Bo %d", i).text);
    admin_does("tidy");
    ck_assert(shared_open(&shared, club.text, &ann, IGNORE_FAULT) &&
              shared_list_all(&shared));
    for (enum board_kind kind = 0; kind <= BOARD_SEASON; kind++) {
        maker_begin(&maker, &shared, &(struct board){0},
                    (struct board_request){kind, SOME_DAY - 5, SOME_DAY, 2});
        while (!maker.done)
            ck_assert(maker_continue(&maker, IGNORE_FAULT));
        ck_assert(maker.has_more && maker.board.count == 3);
        ck_assert(row_is_of(&maker.board.rows[2], &ann) &&
                  maker.board.rows[2].place == 6);
        maker_free(&maker);
    }
    shared_close(&shared);
}
END_TEST

START_TEST(a_winner_is_news_once_the_season_is_closed_and_a_strike_passes_it_on)
{
    begin();
    play_daily(&ann, SOME_DAY, 3);
    play_daily(&bo, SOME_DAY, 2);
    club_day_is(DECEMBER + 31);
    admin_does("tidy");
    ck_assert(!winners_include(club.text, &ann));
    LACKS(news_for(&bo), "season");
    club_day_is(DECEMBER + 32);
    admin_does("tidy");
    ck_assert(winners_include(club.text, &ann) &&
              !winners_include(club.text, &bo));
    CONTAINS(news_for(&ann),
             "You won the season of 2026-12 (Rules 1), and a robe\n");
    CONTAINS(news_for(&bo), ") won the season of 2026-12 (Rules 1)\n");
    admin_does("strike Ann 2026-12-25");
    ck_assert(!winners_include(club.text, &ann) &&
              winners_include(club.text, &bo));
}
END_TEST

START_TEST(a_winner_wears_the_peony_robe)
{
    struct home own;

    begin();
    home_locate(&own);
    play_daily(&own, DECEMBER - 3, 3);
    sitting_start(IN_LINES, "");
    ck_assert_int_eq(ui_outfit(&ui).worn[PIECE_ROBE], 0);
    admin_does("tidy");
    sitting_start(IN_LINES, "classic");
    ck_assert_str_eq(outfit_word(ui_outfit(&ui), PIECE_ROBE), "peony");
    ck_assert(!wardrobe_has(&ui.wardrobe, PIECE_ROBE, CHAMPIONS_ROBE - 1));
}
END_TEST

static struct record
banquet_of(const struct home *home, int64_t seed, const char *arrows)
{
    struct record game = home_new_record(home, &rules1, seed, NOON - seed);

    play_arrows(&game, arrows);
    game.mode = MODE_BANQUET;
    record_add_seat(&game, OCCUPANT_COMPANION);
    return game;
}

static void
dine(const struct home *home, struct record game, const char *table,
     struct posting *posted)
{
    struct fault fault = {""};

    HOLDS(banquets_post(club.text, home, &game, table, posted, &fault), "%s",
          fault.text);
}

START_TEST(an_evenings_banquets_follow_the_dailies_and_close_with_the_day)
{
    const char *evening = "1 Ann 10; Jug 1 Ann 15; Cup 1 Bo 20; Cup 2 Ann 10";

    begin();
    play_daily(&ann, SOME_DAY, 1);
    dine(&ann, banquet_of(&ann, 7, "Oxxxxxxxxxxx"), "Cup",
         &(struct posting){0});
    for (int twice = 0; twice < 2; twice++)
        dine(&bo, banquet_of(&bo, 7, "OOOxxxxxxxxx"), "Cup",
             &(struct posting){0});
    dine(&ann, banquet_of(&ann, 8, "OOxxxxxxxxxx"), "Jug",
         &(struct posting){0});
    BOARD_IS(BOARD_DAY, SOME_DAY, evening);
    club_day_is(SOME_DAY + 2);
    admin_does("tidy");
    clear_games();
    BOARD_IS(BOARD_DAY, SOME_DAY, evening);
    BOARD_IS(BOARD_SEASON, SOME_DAY, "1 Ann 10");
    BOARD_IS(BOARD_BEST, SOME_DAY + 2, "1 Ann 10");
    admin_does("rename Bo Bob");
    ck_assert_str_eq(name_of_table("Bo"), "Bob");
    admin_does("strike Bo banquet-7");
    BOARD_IS(BOARD_DAY, SOME_DAY, "1 Ann 10; Jug 1 Ann 15; Cup 1 Ann 10");
}
END_TEST

START_TEST(a_banquet_in_doubt_or_with_nobody_else_is_not_on_the_board)
{
    struct posting posted = {0};

    begin();

    struct record game = banquet_of(&ann, 7, "Oxxxxxxxxxxx");

    game.doubts = DOUBT_BIT(DOUBT_EARLY);
    dine(&ann, game, "Cup", &posted);
    BOARD_IS(BOARD_DAY, SOME_DAY, "Cup 1 Ann 10");
    game.doubts = DOUBT_BIT(DOUBT_DISPUTED);
    dine(&ann, game, "Cup", &posted);
    game.doubts = 0;
    game.seat[1].occupant = OCCUPANT_NOVICE;
    dine(&ann, game, "Cup", &posted);
    ck_assert_int_eq(count_files(club.text), 0);
    game = banquet_of(&ann, mode_seed_of_day(MODE_DAILY, SOME_DAY),
                      "Oxxxxxxxxxxx");
    game.began = NOON;
    dine(&ann, game, "Spoiler", &posted);
    BOARD_IS(BOARD_DAY, SOME_DAY, "");
}
END_TEST

SUITE(seasons, a_day_closes_once_it_has_been_over_for_24_hours,
      nothing_posted_or_removed_later_changes_a_closed_day,
      a_closed_row_is_watched_only_while_its_file_gives_that_result,
      results_that_others_may_write_do_not_count_and_are_not_replaced,
      a_run_on_a_wrong_clock_does_not_close_today,
      a_season_sums_the_best_20_of_31_dailies,
      each_league_has_its_table_and_equal_sums_share_a_place,
      a_long_table_is_cut_but_has_the_readers_own_row,
      a_winner_is_news_once_the_season_is_closed_and_a_strike_passes_it_on,
      a_winner_wears_the_peony_robe,
      an_evenings_banquets_follow_the_dailies_and_close_with_the_day,
      a_banquet_in_doubt_or_with_nobody_else_is_not_on_the_board)
