/* What a player has mastered: each trial's best try, and classic's best run. */
#ifndef HOME_PROGRESS_H
#define HOME_PROGRESS_H

#include "formats/trial_book.h"
#include "home/home.h"

struct progress {
    int seals[TRIALS];
    int total;
};

struct kept_name {
    char text[FILE_NAME_SIZE];
};

/* Seals are counted by throwing each record again. One that cannot be read has
 * none. */
void progress_load(const struct home *home, struct progress *progress);
/* The file for a shipped trial, or with a number of 0, for this one from a
 * file. */
struct kept_name progress_trial_name(int number, const struct trial *trial);
/* Saves it as home_write() does, if it has more seals than the one there. */
bool progress_keep_trial(const struct home *home, const char *name,
                         const struct record *record, struct fault *fault);

const char *progress_run_name(bool untimed);
int progress_best_run(const struct home *home, bool untimed);
/* Saves it as home_write() does, if it is longer than the one there. */
bool progress_keep_run(const struct home *home, bool untimed, int run,
                       struct fault *fault);

#endif
