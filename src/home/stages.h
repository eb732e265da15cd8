/* A player's own runs on the Journey (see rules/journey.h). A run is one game
 * of a stage. For each stage the home has the run in progress, the first pass,
 * and the best timed and untimed runs. Screens use profile/storage.h, which
 * also knows the saves that have failed. */
#ifndef HOME_STAGES_H
#define HOME_STAGES_H

#include "base/text.h"
#include "home/home.h"
#include "rules/journey.h"

#define NO_COUNT (-1) /* 0 is a real count: ten fine hits with no miss */

enum stage_run { RUN_FIRST, RUN_BEST, RUN_BEST_UNTIMED, RUN_CURRENT, RUNS };

struct stage_progress {
    /* The lowest count of all, or NO_COUNT until the stage is finished. */
    int count;
    enum medal medal; /* what `count` earns */
    int first;        /* the count of the first pass, or NO_COUNT */
    int best[2];      /* the lowest timed, then untimed, count, or NO_COUNT */
    bool in_progress; /* an unfinished run is stored */
    int run_stations, run_count; /* how far that run has come, and its count */
};

struct journey_progress {
    int reached;        /* the last stage that is open, from 1 to STAGES */
    int finished;       /* how many stages have a count */
    int medals[MEDALS]; /* how many of those have each medal, or MEDAL_NONE */
    /* The stage of the unfinished run that was begun last, or 0 if none is. */
    int in_progress;
    int64_t in_progress_began;
    struct stage_progress stages[STAGES]; /* stage 1 is at index 0 */
};

/* Replays every stored run. A damaged file is set aside. The result is false if
 * any file could not be used; the fault then names it, and `progress` has all
 * the others. */
bool stages_load(const struct home *home, struct journey_progress *progress,
                 struct fault *fault);
/* Adds a run that is not in the home, as if it had just been saved. */
void stages_add_run(struct journey_progress *progress,
                    const struct record *record);
/* Whether the stage is open. If not, the fault says how far the player is. */
bool stages_check_reached(const struct journey_progress *progress, int stage,
                          struct fault *fault);
/* The same check, made from the home's files. It sets none of them aside.
 * Stage 0 stands for no stage, and always passes. */
bool stages_check_open(const struct home *home, int stage, struct fault *fault);

/* Counts the finished provinces. It reads only their last stages' runs, so it
 * is much quicker than stages_load(). */
int stages_provinces_done(const struct home *home);

/* Loads a stored run, and returns whether there is one. RUN_CURRENT is only
 * found while it is unfinished. RUN_FIRST is found for any finished stage: if
 * that file is lost, another finished run stands in. */
bool stages_find(const struct home *home, int stage, enum stage_run run,
                 struct saved_game *game);
/* Returns a record of the stage with no throws. `began` is a Unix time. */
struct record stages_new_record(const struct home *home, int stage,
                                int64_t began);

struct sentence stages_file_name(int stage, enum stage_run run);
/* Saves a run, finished or not, as its stage's RUN_CURRENT. It does not wait
 * for the disk; see home_save(). If it succeeds after setting aside a damaged
 * file, the fault says so. */
bool stages_save(const struct home *home, struct saved_game *game,
                 struct fault *fault);
/* If the stage's RUN_CURRENT is finished, this keeps it as the first pass or as
 * a best run, or else drops it. It waits for the disk. */
bool stages_put_away(const struct home *home, int stage, struct fault *fault);

#endif
