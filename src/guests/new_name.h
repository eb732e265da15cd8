/* Which names a newcomer may take. Names that are taken already need only
 * name_check(). */
#ifndef GUESTS_NEW_NAME_H
#define GUESTS_NEW_NAME_H

#include "base/name.h"

/* Folding can make a name longer. */
struct folded_name {
    char text[4 * NAME_SIZE];
};

/* The same for every case and form of a name, and whatever is invisible in it.
 */
struct folded_name new_name_fold(const char *typed);
/* Gives the form in which the name is kept. */
bool new_name_check(const char *typed, char name[NAME_SIZE],
                    struct fault *fault);

#endif
