/* The rules for every player's name. It may be in any script, but most symbols
 * and invisible characters are refused, as they could make two names look
 * alike. */
#ifndef BASE_NAME_H
#define BASE_NAME_H

#include <stdint.h>

#include "base/fault.h"

#define NAME_MOST_CHARACTERS 16
#define NAME_SIZE (4 * NAME_MOST_CHARACTERS + 1) /* in bytes */
/* The middle dot separates the parts of a foreign name in Chinese: 玛丽·简. */
#define NAME_DOT 0xb7U
/* Where there is no room to say more, this goes before the name of anyone who
 * has no account here, so that they cannot pass for someone who has. */
#define GUEST_MARK "~"

/* The name of a Unix account. */
struct account_name {
    char text[40];
};

/* A uid that has no account is called #UID. */
static inline bool
account_exists(struct account_name name)
{
    return name.text[0] != '#';
}

static inline const char *
name_unmarked(const char *name)
{
    return name + (name[0] == GUEST_MARK[0]);
}

/* Whether the name is valid, in any locale: 1 to NAME_MOST_CHARACTERS code
 * points, starting with a letter or a digit. The rest may also be accents, the
 * marks - _ . and ', single spaces between words, and NAME_DOT between letters
 * or digits. If not, `fault` says why. */
bool name_check(const char *name, struct fault *fault);
/* Sets a fault that says no name may have this character, and returns false. */
bool name_refuse_character(uint32_t code, struct fault *fault);
/* Keyboards type several kinds of apostrophe and middle dot. This returns the
 * kind that names are stored with, and leaves other code points as they are. */
uint32_t name_usual_mark(uint32_t code);
/* Both functions ignore the case of ASCII letters. "" hashes to 0. */
bool name_equal(const char *a, const char *b);
uint64_t name_hash(const char *name);

#endif
