#include "banquet/live_folder.h"

#include <errno.h>
#include <fcntl.h>

#include "banquet/lobby.h"
#include "banquet/table.h"
#include "files/no_inotify.h"
#include "rules/rng.h"
#include "support/support.h"

static bool
writes_inside(const char *shared, const char *inner)
{
    struct fault fault;
    struct live_folder live;

    ck_assert(live_folder_open(&live, shared, &fault));
    ck_assert_int_eq(live_write(&live, "live-a", "text"), 0);

    bool inside = access(path_in(inner, "live-a").text, F_OK) == 0;

    live_remove(&live, "live-a");
    live_folder_close(&live);
    return inside;
}

START_TEST(the_inner_folder_is_used_only_if_real_and_sticky)
{
    struct path shared = fresh_folder(), elsewhere = fresh_folder(),
                inner = path_in(shared.text, "live");

    ck_assert(writes_inside(shared.text, shared.text));
    ck_assert(chmod(elsewhere.text, 01777) == 0 &&
              symlink(elsewhere.text, inner.text) == 0);
    ck_assert(writes_inside(shared.text, shared.text));
    ck_assert(unlink(inner.text) == 0 && mkdir(inner.text, 0777) == 0);
    ck_assert(writes_inside(shared.text, shared.text));
    ck_assert_int_eq(chmod(inner.text, 01777), 0);
    ck_assert(writes_inside(shared.text, inner.text));
}
END_TEST

START_TEST(the_inner_folder_must_be_roots_or_the_shared_folders_owners)
{
    NEEDS_ROOT("to give folders away");

    struct path shared = fresh_folder(), inner = path_in(shared.text, "live");

    ck_assert(mkdir(inner.text, 0) == 0 && chmod(inner.text, 01777) == 0);
    ck_assert_int_eq(chown(shared.text, 4001, 0), 0);
    ck_assert(writes_inside(shared.text, inner.text));
    ck_assert_int_eq(chown(inner.text, 4001, 0), 0);
    ck_assert(writes_inside(shared.text, inner.text));
    ck_assert_int_eq(chown(inner.text, 4002, 0), 0);
    ck_assert(writes_inside(shared.text, shared.text));
}
END_TEST

START_TEST(only_small_plain_files_with_one_writer_are_read)
{
    static const char *const odd[] = {"link", "fifo", "folder", "huge", "open"};
    struct path shared = fresh_folder();
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    struct fault fault;
    struct live_folder live;

    ck_assert(live_folder_open(&live, shared.text, &fault));
    ck_assert(live_create(&live, "plain", "first") == 0 &&
              live_create(&live, "plain", "second") != 0);
    ck_assert(symlinkat("plain", live.fd, "link") == 0 &&
              mkfifoat(live.fd, "fifo", 0644) == 0 &&
              mkdirat(live.fd, "folder", 0755) == 0 &&
              live_write(&live, "huge", "") == 0 &&
              truncate(path_in(shared.text, "huge").text, LIVE_TEXT_SIZE) ==
                  0 &&
              live_write(&live, "open", "") == 0 &&
              fchmodat(live.fd, "open", 0664, 0) == 0);
    for (int i = 0; i < COUNT(odd); i++) {
        int error = live_read(&live, odd[i], &file, text);

        HOLDS(live_stat(&live, odd[i], &file) == EINVAL && error != 0 &&
                  error != ENOENT,
              "%s", odd[i]);
    }
    ck_assert_int_eq(live_read(&live, "plain", &file, text), 0);
    ck_assert_str_eq(text, "first");
    ck_assert_int_eq(file.uid, geteuid());
    live_folder_close(&live);
}
END_TEST

START_TEST(a_listing_stops_at_its_cap)
{
    struct path shared = fresh_folder();
    struct fault fault;
    struct live_folder live;

    ck_assert(live_folder_open(&live, shared.text, &fault));
    ck_assert_int_eq(live_write(&live, "other", ""), 0);
    live_list(&live, LIVE_PREFIX, 0);
    ck_assert_int_eq(live.listing.count, 0);
    for (int i = 0; i <= NAME_CACHE_MOST_NAMES; i++)
        HOLDS(linkat(live.fd, "other", live.fd,
                     sentence(LIVE_PREFIX "%d", i).text, 0) == 0,
              "no link");
    live_list(&live, LIVE_PREFIX, 0);
    ck_assert_int_eq(live.listing.count, NAME_CACHE_MOST_NAMES);
    live_folder_close(&live);
}
END_TEST

/* A shared folder with many games and no `live`. */
static struct path
crowded_folder(void)
{
    struct path shared = fresh_folder();

    for (int i = 0; i < 300; i++)
        write_text(path_in(shared.text, sentence("%d.touhu", i).text).text, "");
    return shared;
}

START_TEST(a_crowded_folder_gives_the_names_that_it_has_now)
{
    for (int used_up = 0; used_up < 2; used_up++) {
        struct path shared = crowded_folder();
        bool exists[20] = {false};
        struct rng rng = {1};
        struct fault fault;
        struct live_folder live;
        int expected = 0;

        inotify_is_used_up = used_up;
        ck_assert(live_folder_open(&live, shared.text, &fault));
        for (int64_t now = 0; now < 600; now += 2) {
            int number = rng_between(&rng, 0, COUNT(exists) - 1);
            struct sentence name = sentence(LIVE_PREFIX "%d", number);

            expected -= exists[number];
            exists[number] = rng_between(&rng, 0, 1);
            expected += exists[number];
            if (exists[number])
                live_write(&live, name.text, "");
            else
                live_remove(&live, name.text);
            /* As on a file system whose times are too coarse to differ. */
            if (now / 20 % 2 == 0)
                futimens(live.fd, (struct timespec[]){{0, 0}, {now / 4, 0}});
            live_list(&live, LIVE_PREFIX, now);
            HOLDS(live.listing.count == expected, "%d names, not %d",
                  live.listing.count, expected);
        }
        live_folder_close(&live);
    }
}
END_TEST

static struct banquet_table table;
static struct lobby lobby;
static struct clocks clocks;

static void
sit_idle(int seconds)
{
    for (int poll = 1; poll <= 4 * seconds; poll++) {
        clocks.now += MILLISECONDS(250);
        clocks.unix_time += poll % 4 == 0;
        table_poll(&table, false, clocks);
        lobby_poll(&lobby, clocks);
    }
}

/* Every listing clears old half-written files, so one that stays shows that the
 * folder was not listed. Making it old does not change the folder. */
static struct path
leave_bait(const char *shared)
{
    struct path bait = path_in(shared, TEMPORARY_PREFIX "bait");

    write_text(bait.text, "");
    sit_idle(5);
    ck_assert_int_eq(
        utimensat(AT_FDCWD, bait.text, (struct timespec[]){{1, 0}, {1, 0}}, 0),
        0);
    return bait;
}

START_TEST(an_idle_seat_and_the_lobby_do_not_list_a_crowded_folder)
{
    for (int used_up = 0; used_up < 2; used_up++) {
        struct path shared = crowded_folder();
        struct banquet_table newcomer = {0};
        struct fault fault;

        inotify_is_used_up = used_up;
        table = newcomer;
        lobby = (struct lobby){0};
        ck_assert(table_join(&table, shared.text, "Cup",
                             &(struct identity){{geteuid(), 1}, .guest = "Ann"},
                             false, clocks, &fault) &&
                  lobby_enter(&lobby, shared.text,
                              &(struct identity){{geteuid(), 2}, .guest = "Bo"},
                              clocks, &fault));

        struct path bait = leave_bait(shared.text);

        sit_idle(60);
        HOLDS(access(bait.text, F_OK) == 0, "the folder was listed");
        ck_assert(table_join(&newcomer, shared.text, "Cup",
                             &(struct identity){{geteuid(), 3}, .guest = "Wen"},
                             false, clocks, &fault));
        sit_idle(1);
        ck_assert(table.roster.count == 2 && lobby.tables[0].seated == 2);
        table_leave(&newcomer, clocks);

        bait = leave_bait(shared.text);
        write_text(path_in(shared.text, "new.touhu").text, "");
        table_cheer(&table, 0, clocks);
        sit_idle(5);
        ck_assert(table.roster.count == 1 && lobby.tables[0].seated == 1);
        ck_assert_int_eq(access(bait.text, F_OK) == 0,
                         inotify_hears(shared.text));
        table_leave(&table, clocks);
        lobby_leave(&lobby, clocks);
    }
}
END_TEST

SUITE(live, the_inner_folder_is_used_only_if_real_and_sticky,
      the_inner_folder_must_be_roots_or_the_shared_folders_owners,
      only_small_plain_files_with_one_writer_are_read,
      a_listing_stops_at_its_cap,
      a_crowded_folder_gives_the_names_that_it_has_now,
      an_idle_seat_and_the_lobby_do_not_list_a_crowded_folder)
