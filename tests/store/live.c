#include "store/live.h"

#include <errno.h>

#include "support/support.h"

static bool
writes_inside(const char *shared, const char *inner)
{
    struct fault fault;
    struct live live;

    ck_assert(live_open(&live, shared, &fault));
    ck_assert_int_eq(live_write(&live, "live-a", "text"), 0);

    bool inside = access(path_in(inner, "live-a").text, F_OK) == 0;

    live_remove(&live, "live-a");
    live_close(&live);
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

START_TEST(a_private_file_is_closed_to_other_accounts)
{
    struct path shared = fresh_folder();
    struct fault fault;
    struct stat status;
    struct live live;

    ck_assert(live_open(&live, shared.text, &fault));
    ck_assert_int_eq(live_write_private(&live, "live-a", "text"), 0);
    ck_assert_int_eq(stat(path_in(shared.text, "live-a").text, &status), 0);
    ck_assert_int_eq(status.st_mode & 0777, 0600);
    live_close(&live);
}
END_TEST

START_TEST(only_small_plain_files_with_one_writer_are_read)
{
    static const char *const odd[] = {"link", "fifo", "folder", "huge", "open"};
    struct path shared = fresh_folder();
    char text[LIVE_TEXT_SIZE];
    struct live_file file;
    struct fault fault;
    struct live live;

    ck_assert(live_open(&live, shared.text, &fault));
    ck_assert(live_claim(&live, "plain", "first") == 0 &&
              live_claim(&live, "plain", "second") != 0);
    ck_assert(symlinkat("plain", live.folder, "link") == 0 &&
              mkfifoat(live.folder, "fifo", 0644) == 0 &&
              mkdirat(live.folder, "folder", 0755) == 0 &&
              live_write(&live, "huge", "") == 0 &&
              truncate(path_in(shared.text, "huge").text, LIVE_TEXT_SIZE) ==
                  0 &&
              live_write(&live, "open", "") == 0 &&
              fchmodat(live.folder, "open", 0664, 0) == 0);
    for (int i = 0; i < COUNT(odd); i++) {
        int error = live_read(&live, odd[i], &file, text);

        HOLDS(live_look(&live, odd[i], &file) == EINVAL && error != 0 &&
                  error != ENOENT,
              "%s", odd[i]);
    }
    ck_assert_int_eq(live_read(&live, "plain", &file, text), 0);
    ck_assert_str_eq(text, "first");
    ck_assert_int_eq(file.uid, geteuid());
    live_close(&live);
}
END_TEST

static void
count_name(const char *name, void *count)
{
    (void)name;
    ++*(int *)count;
}

START_TEST(a_listing_stops_at_its_cap)
{
    struct fault fault;
    struct live live;
    int count = 0;

    ck_assert(live_open(&live, fresh_folder().text, &fault));
    ck_assert_int_eq(live_write(&live, "other", ""), 0);
    live_list(&live, LIVE_PREFIX, count_name, &count);
    ck_assert_int_eq(count, 0);
    for (int i = 0; i <= LIVE_MOST_NAMES; i++)
        HOLDS(linkat(live.folder, "other", live.folder,
                     sentence(LIVE_PREFIX "%d", i).text, 0) == 0,
              "no link");
    live_list(&live, LIVE_PREFIX, count_name, &count);
    ck_assert_int_eq(count, LIVE_MOST_NAMES);
    live_close(&live);
}
END_TEST

SUITE(live, the_inner_folder_is_used_only_if_real_and_sticky,
      the_inner_folder_must_be_roots_or_the_shared_folders_owners,
      a_private_file_is_closed_to_other_accounts,
      only_small_plain_files_with_one_writer_are_read,
      a_listing_stops_at_its_cap)
