/* Which names this site lets a guest take. new_name.h has the rules that hold
 * everywhere. */
#ifndef GUESTS_NAME_POLICY_H
#define GUESTS_NAME_POLICY_H

#include "base/name.h"

/* Whether the name holds one of the site's forbidden words, in any letter case
 * or Unicode form, even with spaces or marks between its letters. */
bool name_holds_forbidden_word(const char *name);
/* Fails if it does. */
bool name_check_words(const char *name, struct fault *fault);
/* Returns a table's name for the boards, or dots if it holds such a word or is
 * a banned or forgotten guest's. */
const char *name_of_table(const char *table);
/* Checks a new name for a guest of the account `uid`. It must hold no forbidden
 * word, sound like no official's, and be neither that of a member who has
 * played here nor one that a ruling has set aside. */
bool name_policy_allows(int64_t uid, const char *name, struct fault *fault);

#endif
