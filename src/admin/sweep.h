/* Removes files from the shared folder, judging only by their names, owners and
 * times. It follows no link. */
#ifndef ADMIN_SWEEP_H
#define ADMIN_SWEEP_H

#include <sys/stat.h>

#include "admin/desk.h"

/* Which folder a file lies in. */
enum swept_place { SWEPT_TOP, SWEPT_WALL, SWEPT_LIVE, SWEPT_OTHER };

struct swept {
    enum swept_place place;
    int folder; /* a descriptor */
    const char *name;
    struct stat status;
};

typedef bool sweep_test(const struct swept *file, const void *context);

/* Each of these returns how many files it removed. */

/* Removes what `goes` picks in one folder, whose descriptor it closes. */
int sweep_folder(int folder, enum swept_place place, sweep_test *goes,
                 const void *context);
/* Removes what is older than the site keeps, but no game of an open day. */
int sweep_old_files(const struct desk *desk, int last_closed);
/* Removes all that a player has posted, and the letters to them. */
int sweep_player(const struct desk *desk, const struct site_player *who);

/* Whether more than so many whole days have passed since the file changed. */
bool sweep_is_older(const struct desk *desk, const struct stat *status,
                    int days);
bool swept_is_half_written(const struct desk *desk, const struct swept *file);

#endif
