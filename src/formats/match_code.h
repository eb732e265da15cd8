/* A match code is what a player gives a friend, for the option --seed, so that
 * both get the same pots and obstacles. Under version 1 of the rules it is the
 * seed in decimal. Under later rules it is a few letters and digits. */
#ifndef FORMATS_MATCH_CODE_H
#define FORMATS_MATCH_CODE_H

#include "base/fault.h"
#include "rules/rules.h"

/* From version 2 of the rules, seeds up to this have codes of seven characters.
 */
#define LARGEST_SHORT_SEED ((1 << 25) - 1)

/* What a code stands for: the rules and the seed that generate a match. */
struct layout_name {
    /* NULL if the player gave no code */
    const struct rules *rules;
    int64_t seed;
};

/* Returns the code in a `struct sentence`, a short string that is passed by
 * value (base/text.h). `name.rules` must not be NULL. */
struct sentence match_code_format(struct layout_name name);
/* Reads a code in either letter case, and refuses one with a wrong check digit
 * or with rules that this release lacks. No code can hold the seed of the match
 * of the day, so that match cannot be practised. */
bool match_code_parse(const char *text, struct layout_name *name,
                      struct fault *fault);

#endif
