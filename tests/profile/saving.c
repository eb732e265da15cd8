/* Saving to a disk that fills up or misleads. Its calls are stand-ins. */
#include <errno.h>
#include <fcntl.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/date.h"
#include "boards/road.h"
#include "profile/daily_post.h"
#include "profile/exit_message.h"
#include "support/runs.h"
#include "support/sitting.h"
#include "support/support.h"

#define ELEVEN "xxxxxxxxxxx"
#define A_MISS ((struct launch){450, 600})

static bool disk_is_full, link_denies_its_work, folder_sync_fails;
static int folder_syncs;
/* Files whose names have this text seem a day old, as no call sets a ctime. */
static const char *aged_names;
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

int
fstatat(int folder, const char *name, struct stat *status, int flags)
{
    if (fchdir(folder) != 0 ||
        (flags & AT_SYMLINK_NOFOLLOW ? lstat : stat)(name, status) != 0)
        return -1;
    if (aged_names != NULL && strstr(name, aged_names) != NULL)
        status->st_ctime -= SECONDS_PER_DAY;
    return 0;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void
begin(const char *daily_so_far)
{
    home = fresh_home();
    shared = fresh_shared_folder();
    if (*daily_so_far)
        save_game(&home, MODE_DAILY, SOME_DAY, daily_so_far);
    sitting_start(IN_LINES, "daily");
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

    struct home_entry *entries;

    ck_assert_int_eq(home_list(&home, ANY_DAY, &entries), 1);
    free(entries);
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

static struct sentence
post(struct storage *storage, const struct saved_game *daily)
{
    struct notice notice = {0};
    struct daily_standing standing =
        daily_post(storage, daily, SOME_DAY, &notice);

    return sentence("%d days, place %d, best %d. %s", standing.streak,
                    standing.placing.place, standing.best, notice.text);
}

START_TEST(a_daily_is_told_its_streak_its_place_and_why_it_was_not_posted)
{
    home = fresh_home();
    shared = fresh_shared_folder();
    post_as_guest("Ann", SOME_DAY, "@" ELEVEN, false);
    save_game(&home, MODE_DAILY, SOME_DAY - 2, "OOxxxxxxxxxx");
    save_game(&home, MODE_DAILY, SOME_DAY - 1, "x" ELEVEN);

    struct saved_game first =
                          save_game(&home, MODE_DAILY, SOME_DAY, "O" ELEVEN),
                      second =
                          save_game(&home, MODE_DAILY, SOME_DAY, "@" ELEVEN);
    struct storage storage = {home, .shared_path = shared.text},
                   unshared = {home, .shared_path = "/dev/null"};

    disk_is_full = true;

    struct sentence full = post(&storage, &first);

    disk_is_full = false;

    struct sentence again = post(&storage, &second),
                    alone = post(&unshared, &first);

    ck_assert_str_eq(
        full.text,
        "3 days, place 2, best 15. Cannot post: No space left on device");
    ck_assert_str_eq(again.text, "0 days, place 0, best 0. ");
    ck_assert_str_eq(alone.text, "3 days, place 1, best 15. No shared boards: "
                                 "/dev/null: Not a directory");

    struct exit_message message = {0};

    first.record.untimed = true;
    exit_message_share_daily(&message, &first.record,
                             (struct daily_standing){1, {2, 9}, 0}, false);
    ck_assert_str_eq(message.part[EXIT_DAILY],
                     "touhu daily 2026-12-25, untimed\n"
                     "Oxxx\nxxxx\nxxxx\n"
                     "Score 10, 1/12 in, 1 day in a row\n"
                     "2nd of 9 so far\nPlay: touhu daily\n");
}
END_TEST

START_TEST(a_failure_is_told_once_until_the_game_ends_and_the_game_is_not_lost)
{
    struct storage storage = {.home = fresh_home()};
    struct saved_game game =
                          save_game(&storage.home, MODE_MATCH, SOME_DAY, "x"),
                      found;
    struct notice notices[3] = {0};
    struct match match;

    disk_is_full = true;
    for (int i = 0; i < COUNT(notices); i++) {
        play_arrows(&game.record, "x");
        storage_save_game(&storage, &game, i == 2, &notices[i]);
    }
    disk_is_full = false;
    ck_assert(notices[0].text[0] != '\0' && notices[1].text[0] == '\0' &&
              notices[2].text[0] != '\0');
    ck_assert(storage_is_behind(&storage) && storage.failed_count == 1);
    ck_assert(
        storage_find_unfinished(&storage, SOME_DAY, &found, &match, notices) &&
        match_arrow(&match) == 4);
    ck_assert(
        !storage_find_daily(&storage, MODE_DAILY, SOME_DAY, &found, notices));
    storage_save_game(&storage, &game, false, notices);
    CONTAINS(notices[0].text, "all is saved");
    folder_sync_fails = true;
    storage_settle(&storage, SOME_DAY, notices);
    CONTAINS(notices[0].text, "Cannot save: ");
    ck_assert(!storage_is_behind(&storage) &&
              count_files(storage.home.path) == 1);
    storage_free(&storage);
}
END_TEST

START_TEST(an_unsaved_daily_is_found_only_by_its_own_day)
{
    struct storage storage = {.home = fresh_home()};
    struct notice notice = {0};
    struct saved_game found;

    disk_is_full = true;
    for (int i = 0; i < 3; i++) {
        struct saved_game game = {
            .record = new_record(i == 0 ? MODE_MATCH : MODE_DAILY,
                                 SOME_DAY - i % 2, &storage.home)};

        game.record.seat[0].attempts = i;
        storage_save_game(&storage, &game, false, &notice);
    }
    disk_is_full = false;
    ck_assert_int_eq(storage.failed_count, 3);
    ck_assert(
        storage_find_daily(&storage, MODE_DAILY, SOME_DAY, &found, &notice) &&
        found.record.seat[0].attempts == 2);
    ck_assert(!storage_find_daily(&storage, MODE_DAILY, SOME_DAY - 2, &found,
                                  &notice));
    storage_free(&storage);
}
END_TEST

START_TEST(a_full_disk_only_delays_the_counting_of_a_game)
{
    struct totals totals;
    struct fault fault;

    home = fresh_home();
    for (int games = 1; games <= 2; games++) {
        save_game(&home, MODE_MATCH, SOME_DAY, ELEVEN "x");
        disk_is_full = true;

        enum counting counting = counting_step(&home, &totals, &fault);

        disk_is_full = false;
        ck_assert(counting == COUNTING_FAILED && totals.games == games);
        CONTAINS(fault.text, "Cannot save");
        ck_assert(counting_step(&home, &totals, &fault) == COUNTING_DONE &&
                  totals.games == games);
    }
}
END_TEST

START_TEST(a_run_that_met_a_full_disk_is_resumed_and_kept_later)
{
    struct storage storage = {home = fresh_home(),
                              .shared_path = (shared = fresh_folder()).text};
    struct saved_game game = storage_resume_stage(&storage, 1, 1);
    struct journey_progress progress;
    struct notice notice = {0};

    disk_is_full = true;
    play_stations(&game.record, "xOO");
    storage_save_game(&storage, &game, false, &notice);
    game = storage_resume_stage(&storage, 1, 2);
    play_stations(&game.record, "OOOOOOOO");
    storage_save_game(&storage, &game, true, &notice);
    storage_load_journey(&storage, &progress, &notice);
    game = storage_resume_stage(&storage, 1, 3);
    play_stations(&game.record, "x");
    storage_save_game(&storage, &game, false, &notice);
    disk_is_full = false;
    CONTAINS(notice.text, "Cannot save: No space");
    ck_assert(progress.reached == 2 && progress.stages[0].first == 11);
    storage_settle(&storage, SOME_DAY, &notice);
    CONTAINS(notice.text, "all is saved");
    progress = progress_in(&home);
    ck_assert(progress.stages[0].first == 11 &&
              progress.stages[0].run_count == 1);
    storage_free(&storage);
}
END_TEST

START_TEST(a_run_that_cannot_be_put_away_is_not_lost_to_the_next)
{
    struct storage storage = {.home = home = fresh_home()};
    struct saved_game game = {.record = finished_run(&home, 1, 12)};
    struct notice notice = {0};

    storage_save_game(&storage, &game, true, &notice);
    disk_is_full = true;
    storage_settle(&storage, SOME_DAY, &notice);
    disk_is_full = false;
    CONTAINS(notice.text, "Cannot save: No space");
    store_run(&home, NULL, finished_run(&home, 1, 14));
    ck_assert_int_eq(progress_in(&home).stages[0].first, 12);
}
END_TEST

START_TEST(a_run_whose_name_claims_an_early_time_loses_to_an_older_file)
{
    struct home ann = {.uid = geteuid(), .guest = "Ann"},
                eve = {.uid = geteuid(), .guest = "Eve"};
    struct record honest = finished_run(&ann, 1, 12),
                  forged = finished_run(&eve, 1, 12);
    struct journey_progress own = progress_in(&ann);
    struct fault fault;
    struct road road;

    shared = fresh_folder();
    plant_run(shared.text, &honest, claim_for(&honest, 12, 77777));
    plant_run(shared.text, &forged, claim_for(&forged, 12, 1));
    aged_names = "-77777-";
    ck_assert(road_open(&road, &ann, shared.text, &own, &fault));
    while (!road.is_done)
        ck_assert(road_work(&road, &fault));
    for (int i = 0; i < HONOURS; i++)
        ck_assert(
            road.travellers[road.stages[0].holders[0][i].traveller].is_own);
    road_close(&road);
}
END_TEST

SUITE(saving, a_run_that_met_a_full_disk_is_resumed_and_kept_later,
      a_run_that_cannot_be_put_away_is_not_lost_to_the_next,
      a_run_whose_name_claims_an_early_time_loses_to_an_older_file,
      a_full_disk_only_delays_the_counting_of_a_game,
      a_daily_that_met_a_full_disk_is_saved_and_posted_on_leaving,
      a_full_disk_is_told_each_time_and_no_game_is_doubled,
      a_daily_that_could_not_be_saved_cannot_be_begun_afresh,
      a_save_that_still_fails_is_told_on_leaving,
      the_folder_is_synced_after_a_save_and_after_a_post,
      a_failure_after_a_file_is_in_place_makes_no_duplicate,
      a_daily_is_told_its_streak_its_place_and_why_it_was_not_posted,
      a_failure_is_told_once_until_the_game_ends_and_the_game_is_not_lost,
      an_unsaved_daily_is_found_only_by_its_own_day)

Suite *kills_suite(void);

int
main(void)
{
    return run_suites((Suite *[]){saving_suite(), kills_suite(), NULL},
                      BUSY_SIDE_BY_SIDE);
}
