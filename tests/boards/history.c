/* The index is only a cache. */
#include <unistd.h>

#include "base/date.h"
#include "boards/history.h"
#include "formats/record_text.h"
#include "profile/board_feed.h"
#include "rules/rng.h"
#include "rules/rules2.h"
#include "support/support.h"

/* More than are read at a time. */
#define MATCHES 220
#define DAILIES 10
#define OLD_MATCH "match-20261101-005.touhu"

static struct home home;
static struct path index_path;

static void
write_match(const char *name, const char *arrows, int copies)
{
    struct record record =
        new_record(MODE_MATCH, date_from_number(20261101), &home);
    char text[RECORD_TEXT_SIZE];

    play_arrows(&record, arrows);
    record_format(&record, text);
    for (int i = 1; i <= copies; i++)
        write_text(
            path_in(home.path,
                    name ? name : sentence("match-20261101-%03d.touhu", i).text)
                .text,
            text);
}

/* All that a player can see of their history, once it is read. */
static struct sentence
figures(void)
{
    struct history history;
    struct board games;
    uint64_t digest = 0;

    for (history_open(&home, SOME_DAY, &history); history.unread > 0;)
        history_read_more(&history);
    history_keep_index(&history);
    HOLDS(history_list(&history, INT32_MAX, &games), "out of memory");
    for (const struct row *row = games.rows; row < games.rows + games.count;
         row++) {
        const int parts[] = {row->day,
                             row->hits,
                             row->score,
                             row->ranked,
                             row->in_doubt,
                             (int)row->opponent,
                             row->league.untimed,
                             row->league.rules->version};

        for (int i = 0; i < COUNT(parts); i++)
            digest = digest * 1009 + (uint64_t)parts[i];
    }

    struct sentence all =
        sentence("%d games, best %d, %d%%, %d days, %d dailies, %" PRIx64,
                 history.finished, history.best, history.hit_percent,
                 history_streak(&history, MODE_DAILY, SOME_DAY),
                 history.dailies.count, digest);

    board_free(&games);
    history_close(&history);
    return all;
}

static struct sentence
figures_without_index(void)
{
    unlink(index_path.text);
    return figures();
}

static struct sentence
fill_home(void)
{
    home = fresh_home();
    index_path = path_in(home.path, INDEX_FILE);
    for (int ago = DAILIES - 1; ago >= 0; ago--)
        save_game(&home, MODE_DAILY, SOME_DAY - ago,
                  ago == 7 ? "xx" : "xxxxxxxxxxxx");
    write_match(NULL, "Oxxxxxxxxxxx", MATCHES);
    return figures();
}

static void
expect_figures(struct sentence wanted)
{
    struct sentence got = figures();

    ck_assert_str_eq(got.text, wanted.text);
}

static int
unread_at_first(void)
{
    struct history history;

    history_open(&home, SOME_DAY, &history);

    int unread = history.unread;

    history_close(&history);
    return unread;
}

START_TEST(the_index_spares_reading_and_changes_no_figure)
{
    struct sentence wanted = fill_home();

    CONTAINS(wanted.text, "229 games, best 10, 8%, 7 days, 9 dailies");
    ck_assert_int_eq(unread_at_first(), 0);
    expect_figures(wanted);
    ck_assert_int_eq(unlink(index_path.text), 0);
    ck_assert_int_gt(unread_at_first(), 0);
    expect_figures(wanted);
}
END_TEST

START_TEST(a_damaged_index_changes_no_figure)
{
    static struct file index;
    struct sentence wanted = fill_home();
    struct rng rng = {12};
    int folder = folder_open(home.path);

    for (int round = 0; round < 24; round++) {
        ck_assert_int_eq(file_read(index_path.text, &index), 0);

        int at = rng_between(&rng, 0, (int)index.length - 1);

        /* Cut anywhere, cut between games, or with one bit flipped. */
        if (round % 4 < 2)
            index.length = (size_t)(at - (round % 4) * (at % 24));
        else
            index.text[at] =
                (char)(index.text[at] ^ 1 << rng_between(&rng, 0, 6));
        ck_assert_int_eq(file_write_bytes_in(folder, INDEX_FILE, index.text,
                                             index.length, 0600,
                                             PLACE_UNSYNCED),
                         0);
        ck_assert_int_gt(unread_at_first(), 0);
        expect_figures(wanted);
    }
    close(folder);
}
END_TEST

START_TEST(the_index_follows_a_record_that_is_replaced_or_removed)
{
    fill_home();
    write_match("better", "OOOOOOOOOOOO", 1);
    ck_assert_int_eq(rename(path_in(home.path, "better").text,
                            path_in(home.path, OLD_MATCH).text),
                     0);

    struct sentence got = figures();

    CONTAINS(got.text, "229 games, best 105");
    ck_assert(strcmp(figures_without_index().text, got.text) == 0);

    ck_assert_int_eq(unlink(path_in(home.path, OLD_MATCH).text), 0);
    got = figures();
    CONTAINS(got.text, "228 games, best 10,");
    ck_assert(strcmp(figures_without_index().text, got.text) == 0);
}
END_TEST

START_TEST(the_index_remembers_that_a_banquet_is_in_doubt)
{
    home = fresh_home();
    index_path = path_in(home.path, INDEX_FILE);
    for (int i = 0; i < 40; i++) {
        struct saved_game game = {
            .record = new_record(MODE_BANQUET, SOME_DAY - i, &home)};
        struct fault fault;

        record_add_seat(&game.record, OCCUPANT_COMPANION);
        for (int arrow = 0; arrow < 2 * ARROWS; arrow++) {
            struct seat *seat = &game.record.seat[arrow % 2];

            seat->attempt[seat->attempts++].passed = true;
        }
        game.record.doubts = i % 2 ? DOUBT_BIT(DOUBT_CLOCK) : 0;
        HOLDS(home_save(&home, &game, &fault), "%s", fault.text);
    }

    struct sentence read = figures(), indexed = figures();

    CONTAINS(read.text, "40 games");
    ck_assert_int_eq(access(index_path.text, F_OK), 0);
    ck_assert_str_eq(indexed.text, read.text);
}
END_TEST

START_TEST(a_banquet_counts_the_owners_arrows_from_any_seat)
{
    home = fresh_home();

    struct saved_game game = {.record =
                                  new_record(MODE_BANQUET, SOME_DAY, &home)};
    struct fault fault;

    record_add_seat(&game.record, OCCUPANT_OWNER);
    game.record.seat[0].occupant = OCCUPANT_COMPANION;
    play_arrows(&game.record, "xOxOxOxxxxxxxxxxxxxxxxxx");
    HOLDS(home_save(&home, &game, &fault), "%s", fault.text);

    struct sentence read = figures();

    CONTAINS(read.text, "1 games");
    CONTAINS(read.text, ", 25%");
}
END_TEST

START_TEST(a_summary_comes_back_whole_from_the_index_unless_it_may_change)
{
    static const struct summary saved[] = {
        {{1, 1, MODE_MATCH, 11},
         SUMMARY_FINISHED,
         2,
         1,
         OCCUPANT_GHOST,
         12,
         0,
         225},
        {{1, 2, MODE_BANQUET, 12},
         SUMMARY_FINISHED,
         1,
         0,
         OCCUPANT_COMPANION,
         3,
         1,
         7},
        {{1, 3, MODE_MATCH, 13},
         SUMMARY_UNFINISHED,
         1,
         0,
         OCCUPANT_NOBODY,
         1,
         0,
         10},
        /* The rest are left out. */
        {{1, 4, MODE_MATCH, 14}, SUMMARY_DAMAGED, .rules = 1},
        {{1, 5, MODE_MATCH, 15}, SUMMARY_FINISHED, .rules = 99},
        {{2, 1, MODE_MATCH, 16}, SUMMARY_UNFINISHED, .rules = 1},
        {{2, 2, MODE_BANQUET, 17}, SUMMARY_FINISHED, 1, .in_doubt = 1}};

    struct summary read[COUNT(saved)];

    home = fresh_home();
    close(home_open(&home));
    summary_index_save(&home, saved, COUNT(saved));
    for (int i = 0; i < COUNT(saved); i++)
        read[i] = (struct summary){.entry = saved[i].entry};
    summary_index_load(&home, read, COUNT(read));
    for (int i = 0; i < COUNT(saved); i++) {
        const struct summary *a = &read[i], *b = &saved[i];

        HOLDS(i >= 3 ? a->state == SUMMARY_UNREAD
                     : a->state == b->state && a->rules == b->rules &&
                           a->untimed == b->untimed &&
                           a->opponent == b->opponent && a->hits == b->hits &&
                           a->in_doubt == b->in_doubt && a->score == b->score,
              "game %d", i);
    }
}
END_TEST

START_TEST(a_games_row_has_all_that_its_record_says)
{
    struct history history;
    struct board games;
    struct fault fault;

    home = fresh_home();
    snprintf(home.guest, sizeof home.guest, "Ann");
    save_game(&home, MODE_MATCH, SOME_DAY - 1, "Oxxxxxxxxxxx");

    struct saved_game game = {
        .record = new_record_by(&rules2, MODE_MATCH, SOME_DAY, &home)};

    game.record.untimed = true;
    record_add_seat(&game.record, OCCUPANT_FRIEND);
    play_arrows(&game.record, "OxOxxxxxxxxxxxxxxxxxxxxx");
    ck_assert(home_save(&home, &game, &fault));
    history_open(&home, SOME_DAY, &history);
    ck_assert(history_list(&history, 1, &games) && games.count == 1);

    const struct row *row = games.rows;

    ck_assert(row->league.rules == &rules2 && row->league.untimed &&
              row->day == SOME_DAY && row->hits == 2 && row->score == 15 &&
              row->opponent == OCCUPANT_FRIEND && !row->ranked &&
              !row->in_doubt && row_is_of(row, &home) &&
              row->guest_hash == name_hash("Ann"));
    /* A timed game is the best, though it scored less. */
    ck_assert(history.best == 10 && history.hit_percent == 13 &&
              history.finished == 2);
    board_free(&games);
    history_close(&history);
}
END_TEST

START_TEST(a_damaged_daily_gives_way_to_the_next_of_its_day)
{
    struct history history;

    home = fresh_home();
    for (int ago = 1; ago >= 0; ago--)
        write_text(
            path_in(home.path,
                    save_game(&home, MODE_DAILY, SOME_DAY - ago, "").file)
                .text,
            "damaged");
    save_game(&home, MODE_DAILY, SOME_DAY, "Oxxxxxxxxxxx");
    history_open(&home, SOME_DAY, &history);
    ck_assert(history.unread == 0 && history.dailies.count == 1 &&
              history.dailies.rows[0].score == 10);
    ck_assert(history_has_daily(&history, MODE_DAILY, SOME_DAY) &&
              !history_has_daily(&history, MODE_DAILY, SOME_DAY - 1));
    history_close(&history);
}
END_TEST

START_TEST(the_index_is_made_for_32_games_and_the_newest_four_are_read_anyway)
{
    for (int games = 31; games <= 32; games++) {
        home = fresh_home();
        close(home_open(&home));
        write_match(NULL, "xxxxxxxxxxxx", games);
        figures();
        ck_assert((access(path_in(home.path, INDEX_FILE).text, F_OK) == 0) ==
                  (games == 32));
    }
    write_match("match-20261101-028.touhu", "OOxxxxxxxxxx", 1);
    write_match("match-20261101-029.touhu", "Oxxxxxxxxxxx", 1);

    struct sentence read = figures();

    CONTAINS(read.text, "32 games, best 10,");
}
END_TEST

START_TEST(the_recent_dailies_are_listed_and_then_the_best_older_one)
{
    struct history history;

    home = fresh_home();
    for (int ago = 0; ago < 67; ago++)
        save_game(&home, MODE_DAILY, SOME_DAY - ago,
                  ago == 65 ? "Oxxxxxxxxxxx" : "xxxxxxxxxxxx");
    history_open(&home, SOME_DAY, &history);
    ck_assert(history.dailies.count == 65 &&
              history.dailies.rows[64].day == SOME_DAY - 65);
    history_close(&history);
}
END_TEST

static void
work_until_idle(struct board_feed *feed, nanos now, struct notice *notice)
{
    for (int slices = 0; feed_deadline(feed, now) == now; slices++) {
        HOLDS(slices < 10, "the feed never rests");
        feed_work(feed, now, notice);
    }
}

START_TEST(a_feed_reads_a_long_history_in_slices_and_gives_more_rows_on_request)
{
    struct board_feed feed = {.page = PAGE_OWN};
    struct notice notice = {0};

    fill_home();
    unlink(index_path.text);
    feed_open(&feed, &home, "/dev/null", SOME_DAY, 0, &notice);
    CONTAINS(notice.text, "No shared boards: /dev/null: Not a directory");
    ck_assert_int_eq(feed.standings.history.unread, MATCHES + DAILIES - 200);
    ck_assert_int_eq(feed.standings.history.dailies.count, DAILIES - 1);
    work_until_idle(&feed, 0, &notice);
    ck_assert(feed.has_board && feed.has_more && feed.board.count == 100);
    feed_ask_for_more(&feed);
    work_until_idle(&feed, 0, &notice);
    ck_assert(!feed.has_more && feed.board.count == 229);
    feed_ask_for_more(&feed);
    ck_assert_int_eq(feed_deadline(&feed, 0), NEVER);
    feed_turn_to(&feed, PAGE_BEST);
    ck_assert(!feed.has_board && feed.board.count == 0);
    work_until_idle(&feed, 0, &notice);
    ck_assert(feed.has_board && feed.board.count == 1);
    feed_close(&feed);
}
END_TEST

START_TEST(a_feed_shows_a_new_post_at_its_next_look_and_ignores_other_files)
{
    struct path shared = fresh_shared_folder();
    struct board_feed feed = {.page = PAGE_DAY, .day = SOME_DAY};
    struct notice notice = {0};

    home = fresh_home();
    ck_assert_int_eq(feed_descriptor(&feed), -1);
    feed_open(&feed, &home, shared.text, SOME_DAY, SECONDS(5), &notice);
    work_until_idle(&feed, SECONDS(5), &notice);
    feed_work(&feed, SECONDS(5), &notice);
    write_text(path_in(shared.text, "live-a").text, "");
    write_text(path_in(shared.text, ".a").text, "");
    feed_work(&feed, SECONDS(5), &notice);
    ck_assert(!feed.watch.hears_all ||
              (feed_deadline(&feed, SECONDS(5)) == NEVER &&
               feed_descriptor(&feed) >= 0));
    post_as_guest("Ann", SOME_DAY, "Oxxxxxxxxxxx", false);
    feed_work(&feed, SECONDS(6) - 1, &notice);
    ck_assert(feed.board.count == 0 &&
              feed_deadline(&feed, SECONDS(5)) == SECONDS(6));
    ck_assert(!feed.watch.hears_all || feed_descriptor(&feed) == -1);
    feed_work(&feed, SECONDS(6), &notice);
    ck_assert(feed.board.count == 1 && !feed.changed);
    feed_close(&feed);
}
END_TEST

SUITE(history, the_index_spares_reading_and_changes_no_figure,
      a_damaged_index_changes_no_figure,
      the_index_follows_a_record_that_is_replaced_or_removed,
      the_index_remembers_that_a_banquet_is_in_doubt,
      a_banquet_counts_the_owners_arrows_from_any_seat,
      a_summary_comes_back_whole_from_the_index_unless_it_may_change,
      a_games_row_has_all_that_its_record_says,
      a_damaged_daily_gives_way_to_the_next_of_its_day,
      the_index_is_made_for_32_games_and_the_newest_four_are_read_anyway,
      the_recent_dailies_are_listed_and_then_the_best_older_one,
      a_feed_reads_a_long_history_in_slices_and_gives_more_rows_on_request,
      a_feed_shows_a_new_post_at_its_next_look_and_ignores_other_files)
