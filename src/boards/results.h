/* The results of closed days, which the admin's nightly run writes into a
 * subfolder of the shared folder. A closed day is read from here and not from
 * its games, so nothing that is posted or removed later changes it. A file
 * holds the rows of barred players too, so that a ruling can be undone. */
#ifndef BOARDS_RESULTS_H
#define BOARDS_RESULTS_H

#include <stdio.h>

#include "boards/board.h"

#define RESULTS_FOLDER "results"
/* These files sum up all the closed days, so that nobody need read them all. */
#define RESULTS_BEST "best"       /* each player's best daily in each league */
#define RESULTS_LATEST "latest"   /* each player's last game */
#define RESULTS_WINNERS "winners" /* the first places of finished seasons */
#define NO_CLOSED_DAY (-1)

/* It is empty when zeroed. */
struct results {
    bool is_open;
    int folder; /* a descriptor */
    int *days;  /* those that have a file, the earliest first */
    int count;
};

/* `shared_folder` is a descriptor, or -1. A missing subfolder has no days. */
void results_open(struct results *results, int shared_folder);
void results_close(struct results *results);
/* Returns the last closed day, or NO_CLOSED_DAY. Every day before it is closed
 * too, and had no games if it has no file. A file dated `today` or later was
 * made by a wrong clock, and does not count. */
int results_last_closed(const struct results *results, int today);

/* Drops the barred rows from index `first` on, and renames the others'
 * accounts. */
void results_apply_rulings(struct board *board, int first);
/* These two add a file's rows to a board. A day's file is named by
 * date_format_day(), and a missing file has no rows. The second applies the
 * rulings. */
bool results_read_as_written(const struct results *results, const char *name,
                             struct board *board, struct fault *fault);
bool results_read(const struct results *results, const char *name,
                  struct board *board, struct fault *fault);
void results_print(FILE *file, const struct board *board);
bool results_write(const struct results *results, const char *name,
                   const struct board *board, struct fault *fault);

#endif
