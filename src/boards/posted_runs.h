/* The finished runs of the Journey that players copy (post) to the shared
 * folder. As with dailies (see shared.h), a file's name only makes claims: the
 * player is the file's owner, and the count comes from replaying the throws. */
#ifndef BOARDS_POSTED_RUNS_H
#define BOARDS_POSTED_RUNS_H

#include "files/folder.h"
#include "home/home.h"
#include "rules/journey.h"
#include "site/verdicts.h"

#define POSTED_RUNS_FOLDER "journey"
#define POSTED_RUN_PREFIX "stage-" /* every file's name starts with this */
#define POSTED_RUN_SIZE 4096       /* every file has fewer bytes than this */

/* Runs are posted in the subfolder if there is one that can be trusted. The
 * shared folder itself is read too, for any that were posted without one. */
enum run_folder { IN_SUBFOLDER, IN_SHARED_FOLDER, RUN_FOLDERS };

/* What a file's name claims. */
struct posted_run {
    int64_t posted_ms; /* a Unix time, in milliseconds */
    uint64_t guest_hash, random;
    uint32_t uid;
    uint8_t stage, count, folder;
    bool untimed;
};

struct run_list {
    struct posted_run *runs;
    int count;
};

struct posted_runs {
    int folders[RUN_FOLDERS]; /* descriptors; -1 for a missing folder */
    int listed;               /* how many of the folders have been listed */
    DIR *listing;
    struct run_list stages[STAGES]; /* stage 1 is at index 0 */
};

struct sentence posted_run_name(const struct posted_run *run);
/* Returns false if no run has such a name. It leaves `folder` alone. */
bool posted_run_read_name(const char *name, struct posted_run *run);

/* Opens the folders; a missing one is no fault. Always call
 * posted_runs_close() afterwards. */
bool posted_runs_open(struct posted_runs *runs, const char *shared_path,
                      struct fault *fault);
/* Adds a batch of names to `stages`, without those that the admin has barred.
 * Call it until `listed` is RUN_FOLDERS. Returns false if memory ran out. */
bool posted_runs_list_more(struct posted_runs *runs);
void posted_runs_close(struct posted_runs *runs);

/* Whether the file is small and regular, and only the account that it names can
 * write it. If so, `changed_ms` gets its ctime, which nobody can set back. */
bool posted_run_stat(const struct posted_runs *runs,
                     const struct posted_run *run, int64_t *changed_ms);
/* Loads a file that passed posted_run_stat(). It is false unless it holds a
 * finished run that may be ranked, and is all that its name claims. */
enum verdict posted_run_load(const struct posted_runs *runs,
                             const struct posted_run *run,
                             struct record *record);
/* Posts the player's finished run, without any opponent, and adds it to
 * `stages`. It does nothing if the run may not be ranked, or if there is no
 * shared folder. */
bool posted_runs_add(struct posted_runs *runs, const struct home *home,
                     const struct record *record, struct fault *fault);
void posted_run_remove(const struct posted_runs *runs,
                       const struct posted_run *run);

#endif
