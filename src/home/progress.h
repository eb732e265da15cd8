/* What a player has mastered: each trial's best try, and the longest run of
 * hits in classic mode. A trial's awards are called seals. */
#ifndef HOME_PROGRESS_H
#define HOME_PROGRESS_H

#include "base/text.h"
#include "formats/trial_book.h"
#include "home/home.h"

struct progress {
    int seals[TRIALS]; /* how many are earned; trial 1 is at index 0 */
    int total;
};

/* Counts seals by replaying each record. An unreadable record has none. */
void progress_load(const struct home *home, struct progress *progress);
/* Names the file of shipped trial `number`, or of `trial` if `number` is 0. */
struct sentence progress_trial_name(int number, const struct trial *trial);
/* Saves the record with home_write(), if it has more seals than file `name`. */
bool progress_keep_trial(const struct home *home, const char *name,
                         const struct record *record, struct fault *fault);

/* Names the file of the best run. Play without timing has its own. */
const char *progress_run_name(bool untimed);
int progress_best_run(const struct home *home, bool untimed); /* 0 if none */
/* Saves the run with home_write(), if it is longer than the stored one. */
bool progress_keep_run(const struct home *home, bool untimed, int run,
                       struct fault *fault);

#endif
