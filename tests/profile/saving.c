/* Saving to a disk that fills up or misleads. Its calls are stand-ins. */
#include <errno.h>
#include <sys/uio.h>
#include <unistd.h>

#include "support/sitting.h"
#include "support/support.h"

#define ELEVEN "xxxxxxxxxxx"
#define A_MISS ((struct launch){450, 600})

static bool disk_is_full, link_denies_its_work, folder_sync_fails;
static int folder_syncs;
static struct home home;
static struct path shared;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t
write(int fd, const void *bytes, size_t length)
{
    if (!disk_is_full)
        return writev(fd, &(struct iovec){(void *)bytes, length}, 1);
    errno = ENOSPC;
    return -1;
}

/* The game links only within a folder. */
int
linkat(int folder, const char *from, int to_folder, const char *to, int flags)
{
    (void)to_folder, (void)flags;
    if (fchdir(folder) != 0 || link(from, to) != 0)
        return -1;
    errno = EEXIST;
    return link_denies_its_work ? -1 : 0;
}

int
fsync(int fd)
{
    struct stat status;
    bool is_folder = fstat(fd, &status) == 0 && S_ISDIR(status.st_mode);

    folder_syncs += is_folder;
    errno = EIO;
    return is_folder && folder_sync_fails ? -1 : 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void
begin(const char *daily_so_far)
{
    home = fresh_home();
    shared = fresh_shared_folder();
    if (*daily_so_far)
        save_game(&home, MODE_DAILY, SOME_DAY, daily_so_far);
    sitting_start(PAINTED, "daily");
}

static void
expect_one_daily_with(int arrows)
{
    struct saved_game game;
    struct match match;
    struct fault fault;

    ck_assert(
        home_find_daily(&home, MODE_DAILY, SOME_DAY, &game, &match, &fault));
    ck_assert_int_eq(match.tally[0].arrows, arrows);
    ck_assert_int_eq(count_files(home.path), 1);
}

/* Any frame at rest tries again. */
static void
show_a_frame(void)
{
    sitting_send((struct event){.type = EVENT_KEY_UP});
    sitting_settle();
}

START_TEST(a_daily_that_met_a_full_disk_is_saved_and_posted_on_leaving)
{
    begin(ELEVEN);
    disk_is_full = true;
    sitting_throw(A_MISS);
    expect_one_daily_with(11);
    disk_is_full = false;
    sitting_end();
    expect_one_daily_with(ARROWS);
    ck_assert_int_eq(count_files(shared.text), 1);
    ck_assert_str_eq(ui.exit_message.trouble.text, "");
}
END_TEST

START_TEST(a_full_disk_is_told_each_time_and_no_game_is_doubled)
{
    begin("");
    for (int thrown = 1; thrown <= 3; thrown++) {
        notice_clear(&ui.notice);
        disk_is_full = true;
        sitting_throw(A_MISS);
        CONTAINS(sitting_text(), "Cannot save: No space");
        disk_is_full = false;
        show_a_frame();
        CONTAINS(ui.notice.text, "all is saved");
        expect_one_daily_with(thrown);
    }
    sitting_throw(A_MISS);
    LACKS(ui.notice.text, "Another window");
    expect_one_daily_with(4);
}
END_TEST

START_TEST(a_daily_that_could_not_be_saved_cannot_be_begun_afresh)
{
    static const char *const starts[] = {"", "xx"};

    for (int i = 0; i < COUNT(starts); i++) {
        begin(starts[i]);
        disk_is_full = true;
        sitting_throw(A_MISS);
        sitting_go((struct route){.screen = SCREEN_TITLE});
        sitting_go((struct route){TO_MODE(MODE_DAILY)});
        sitting_wait(SECONDS(1));
        sitting_throw(A_MISS);
        disk_is_full = false;
        sitting_end();
        expect_one_daily_with((int)strlen(starts[i]) + 2);
    }
}
END_TEST

START_TEST(a_save_that_still_fails_is_told_on_leaving)
{
    begin(ELEVEN);
    disk_is_full = true;
    sitting_throw(A_MISS);
    sitting_end();
    disk_is_full = false;
    CONTAINS(ui.exit_message.trouble.text, "Cannot save: No space");
    ck_assert_int_eq(count_files(shared.text), 0);
}
END_TEST

START_TEST(the_folder_is_synced_after_a_save_and_after_a_post)
{
    begin("");
    sitting_throw(A_MISS);
    ck_assert_int_eq(folder_syncs, 1);
    post_as_guest("Ann", SOME_DAY, ELEVEN "x", false);
    ck_assert_int_eq(folder_syncs, 2);
}
END_TEST

START_TEST(a_failure_after_a_file_is_in_place_makes_no_duplicate)
{
    link_denies_its_work = true;
    begin(ELEVEN);
    sitting_throw(A_MISS);
    sitting_end();
    expect_one_daily_with(ARROWS);
    ck_assert_int_eq(count_files(shared.text), 1);
    ck_assert_str_eq(ui.exit_message.trouble.text, "");

    folder_sync_fails = true;
    post_as_guest("Ann", SOME_DAY, ELEVEN "x", false);
    ck_assert_int_eq(count_files(shared.text), 2);
}
END_TEST

SUITE(saving, a_daily_that_met_a_full_disk_is_saved_and_posted_on_leaving,
      a_full_disk_is_told_each_time_and_no_game_is_doubled,
      a_daily_that_could_not_be_saved_cannot_be_begun_afresh,
      a_save_that_still_fails_is_told_on_leaving,
      the_folder_is_synced_after_a_save_and_after_a_post,
      a_failure_after_a_file_is_in_place_makes_no_duplicate)

int
main(void)
{
    return run_suites((Suite *[]){saving_suite(), NULL}, BUSY_SIDE_BY_SIDE);
}
