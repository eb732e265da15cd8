/* The index is only a cache. */
#include <unistd.h>

#include "base/date.h"
#include "boards/history.h"
#include "formats/record_text.h"
#include "rules/rng.h"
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

SUITE(history, the_index_spares_reading_and_changes_no_figure,
      a_damaged_index_changes_no_figure,
      the_index_follows_a_record_that_is_replaced_or_removed,
      the_index_remembers_that_a_banquet_is_in_doubt,
      a_banquet_counts_the_owners_arrows_from_any_seat)
