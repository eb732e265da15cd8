/* What the releases stored, in tests/released, opens whole. */
#include <unistd.h>

#include "base/text.h"
#include "boards/standings.h"
#include "formats/record_text.h"
#include "guests/guests.h"
#include "support/support.h"

#define RELEASE_1 "tests/released/1"

/* The uid is a name's fourth field. */
static struct sentence
with_our_uid(const char *name)
{
    const char *uid = name;

    for (int field = 0; field < 3; field++)
        uid = strchr(uid, '-') + 1;
    return sentence("%.*s%lu%s", (int)(uid - name), name,
                    (unsigned long)geteuid(), strchr(uid, '-'));
}

/* A row counts only if its file's owner is the uid in its name and its text. */
static int
copy_post(const char *name, void *folder)
{
    static struct file file;
    char text[RECORD_TEXT_SIZE] = "";

    ck_assert_int_eq(
        file_read(path_in(source_path(RELEASE_1 "/shared").text, name).text,
                  &file),
        0);

    const char *uid = strstr(file.text, "uid 0\n");

    ck_assert_ptr_nonnull(uid);
    text_append(text, sizeof text, "%.*suid %lu%s", (int)(uid - file.text),
                file.text, (unsigned long)geteuid(), strchr(uid, '\n'));
    write_text(path_in(folder, with_our_uid(name).text).text, text);
    return 0;
}

START_TEST(the_first_releases_homes_guests_and_boards_open)
{
    struct path shared = fresh_folder();
    struct standings standings;
    struct saved_game game;
    struct guest guest;
    struct match match;
    struct board board;
    struct fault fault;
    struct home host = {.uid = geteuid()};

    text_append(host.path, sizeof host.path, "%s",
                source_path(RELEASE_1 "/home").text);
    ck_assert(home_find_unfinished(&host, SOME_DAY, &game, &match, &fault));
    ck_assert(match_arrow(&match) == 2 &&
              record_opponent(&game.record) == OCCUPANT_SCHOLAR);
    ck_assert(guest_arrive(&host, "zoë 小明", &guest, &fault) && !guest.is_new);
    ck_assert_str_eq(guest.home.guest, "Zoë 小明");
    ck_assert(guest_code_matches(&guest, "9GSQCZ"));

    ck_assert_int_eq(
        folder_each(folder_open(source_path(RELEASE_1 "/shared").text),
                    copy_post, shared.text),
        0);
    ck_assert(
        standings_open(&standings, &guest.home, shared.text, SOME_DAY, &fault));
    ck_assert_int_eq(history_streak(&standings.history, MODE_DAILY, SOME_DAY),
                     2);
    ck_assert(standings_board(&standings, SOME_DAY, 9, &board, &fault));
    ck_assert_int_eq(board.count, 2);
    ck_assert(board.rows[0].score == 105 && board.rows[1].score == 45);
    ck_assert_str_eq(board.rows[1].guest, "Zoë 小明");
    board_free(&board);
    standings_close(&standings);
}
END_TEST

START_TEST(the_second_releases_banquet_is_final_and_is_written_as_it_was)
{
    static struct file file;
    struct path path = source_path("tests/released/2/banquet.touhu");
    char text[RECORD_TEXT_SIZE];
    struct record record;
    struct match match;
    struct fault fault;

    HOLDS(record_file_load(path.text, &record, &match, &fault), "%s",
          fault.text);
    ck_assert(record.doubts == 0 && match_is_over(&match));
    ck_assert_int_eq(file_read(path.text, &file), 0);
    record_format(&record, text);
    ck_assert_str_eq(text, file.text);
}
END_TEST

SUITE(released, the_first_releases_homes_guests_and_boards_open,
      the_second_releases_banquet_is_final_and_is_written_as_it_was)
