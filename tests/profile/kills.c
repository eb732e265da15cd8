/* A stage whose player is killed at each step of each save. A file changes only
 * when one is renamed or unlinked, so stand-ins for those calls do the killing.
 */
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>

#include "boards/road.h"
#include "support/runs.h"
#include "support/support.h"

#define ARROWS_THROWN "xO@xxOOOOOO@O"
#define FINAL_COUNT 11

static int calls_left = -1;
static struct home home;
static struct path shared;

static void
count_call(void)
{
    if (calls_left-- == 0)
        raise(SIGKILL);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int
renameat(int folder, const char *from, int to_folder, const char *to)
{
    (void)to_folder;
    count_call();
    return fchdir(folder) == 0 ? rename(from, to) : -1;
}

int
unlinkat(int folder, const char *name, int flags)
{
    count_call();
    if (fchdir(folder) != 0)
        return -1;
    return flags & AT_REMOVEDIR ? rmdir(name) : unlink(name);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* Goes on with the stage to its end. It writes a byte to `seen`, if that is
 * open, as each arrow's flight would begin. */
static void
play_on(int seen)
{
    struct storage storage = {home, .shared_path = shared.text};
    struct saved_game game = storage_resume_stage(&storage, 1, 1);
    struct notice notice = {0};

    for (const char *arrow = &ARROWS_THROWN[game.record.seat[0].attempts];
         *arrow; arrow++) {
        play_stations(&game.record, text_start(arrow, 1).text);
        storage_save_game(&storage, &game, arrow[1] == '\0', &notice);
        REQUIRE(seen < 0 || write(seen, "", 1) == 1, "cannot tell of an arrow");
        storage_settle(&storage, SOME_DAY, &notice);
    }
    storage_count(&storage, SOME_DAY, &(struct totals){0}, &notice);
    REQUIRE(notice.text[0] == '\0', "%s", notice.text);
}

/* Returns how many arrows were seen to fly, or -1 if the kill came too late. */
static int
play_until_killed(int calls)
{
    char bytes[sizeof ARROWS_THROWN];
    int ends[2], status;

    ck_assert(pipe(ends) == 0);

    pid_t child = fork();

    if (child == 0) {
        calls_left = calls;
        play_on(ends[1]);
        _exit(0);
    }
    close(ends[1]);
    ck_assert(waitpid(child, &status, 0) == child &&
              (status == 0 || WIFSIGNALED(status)));

    int seen = (int)read(ends[0], bytes, sizeof bytes);

    close(ends[0]);
    return status == 0 ? -1 : seen;
}

static void
expect_finished_once(int first, int games)
{
    struct journey_progress progress = progress_in(&home);
    struct totals totals;
    struct fault fault;
    struct road road;

    ck_assert(progress.stages[0].first == first &&
              progress.stages[0].count == FINAL_COUNT &&
              progress.reached == 2 && progress.in_progress == 0);
    ck_assert(counting_step(&home, &totals, &fault) == COUNTING_DONE &&
              totals.games == games);
    ck_assert(road_open(&road, &home, shared.text, &progress, &fault));
    while (!road.is_done)
        ck_assert(road_work(&road, &fault));
    ck_assert(road.stages[0].holders[0][HONOUR_RECORD].count == FINAL_COUNT &&
              count_files(shared.text) == games);
    road_close(&road);
}

/* The first pass has the count `first`, and is stored already unless it is the
 * run that is killed. */
static void
kill_at_every_step(int first)
{
    for (int calls = 0, seen = 0; seen >= 0; calls++) {
        struct storage storage = {.home = home = fresh_home()};

        shared = fresh_shared_folder();
        if (first != FINAL_COUNT)
            store_run(&home, shared.text, finished_run(&home, 1, first));
        seen = play_until_killed(calls);
        if (progress_in(&home).stages[0].count != FINAL_COUNT) {
            int kept =
                storage_resume_stage(&storage, 1, 1).record.seat[0].attempts;

            HOLDS(kept == seen || kept == seen + 1, "call %d: %d seen, %d kept",
                  calls, seen, kept);
            play_on(-1);
        }
        expect_finished_once(first, 1 + (first != FINAL_COUNT));
        HOLDS(seen >= 0 || calls > 2 * (int)strlen(ARROWS_THROWN),
              "too few kills");
    }
}

START_TEST(a_first_pass_resumes_after_a_kill_at_any_step)
{
    kill_at_every_step(FINAL_COUNT);
}
END_TEST

START_TEST(a_better_run_resumes_after_a_kill_at_any_step)
{
    kill_at_every_step(FINAL_COUNT + 4);
}
END_TEST

SUITE(kills, a_first_pass_resumes_after_a_kill_at_any_step,
      a_better_run_resumes_after_a_kill_at_any_step)
