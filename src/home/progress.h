/* A player's best results: the best try at each trial (a puzzle), and the
 * longest run of hits in a row in `touhu classic`. A try at a trial earns up to
 * three awards, which are called seals. */
#ifndef HOME_PROGRESS_H
#define HOME_PROGRESS_H

#include "base/text.h"
#include "formats/trial_book.h"
#include "home/home.h"

struct progress {
    int seals[TRIALS]; /* how many are earned; trial 1 is at index 0 */
    int total;         /* the sum of `seals` */
    bool won_last;     /* the last trial's rival has been beaten */
};

/* Replays the saved tries to count their seals. An unreadable try has none. */
void progress_load(const struct home *home, struct progress *progress);
/* Adds a try at built-in trial `number`, which may be unfinished. */
void progress_add_try(struct progress *progress, int number,
                      const struct match *match);
/* Returns the name of the file for the best try at built-in trial `number`. If
 * `number` is 0, the name is made from a hash of `trial`, which the player
 * supplied. */
struct sentence progress_trial_name(int number, const struct trial *trial);
/* Saves the try in `record` as file `name`, unless the try that is already
 * there has at least as many seals. Returns false only if writing failed, as
 * does progress_keep_run(). */
bool progress_keep_trial(const struct home *home, const char *name,
                         const struct record *record, struct fault *fault);

/* Returns the name of the file for the longest run. `untimed` play, in which
 * the power is set by hand, has a separate file. */
const char *progress_run_name(bool untimed);
int progress_best_run(const struct home *home, bool untimed); /* 0 if none */
/* Saves the number of hits in a run, if it is more than the saved one. */
bool progress_keep_run(const struct home *home, bool untimed, int run,
                       struct fault *fault);

#endif
