/* The rules for a new name of a guest (a visitor over ssh) or of a table (a
 * group that plays live matches). Being stricter than name_check(), they refuse
 * every invisible character, every non-ASCII symbol except NAME_DOT, and a mix
 * of alphabets that look alike. */
#ifndef GUESTS_NEW_NAME_H
#define GUESTS_NEW_NAME_H

#include "base/name.h"

/* The result of new_name_fold(), which can be longer than the name. */
struct folded_name {
    char text[4 * NAME_SIZE];
};

/* Returns the form in which names are compared. It ignores letter case, Unicode
 * variants and invisible characters. */
struct folded_name new_name_fold(const char *typed);
/* Checks a new name, and sets `name` to the form in which it is stored: Unicode
 * NFKC, with one kind of apostrophe and of middle dot. */
bool new_name_check(const char *typed, char name[NAME_SIZE],
                    struct fault *fault);

#endif
