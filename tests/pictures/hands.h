/* What a script's player does without being told each key. */
#ifndef TESTS_HANDS_H
#define TESTS_HANDS_H

#include "rules/match.h"

/* As attempt_for(), but each throw is searched for only once. */
struct attempt hands_find_throw(const struct field *field,
                                const struct meter *meter, enum fate fate);
/* False while an arrow flies or a result shows, and in another's turn. */
bool hands_are_free(void);
/* Throws so that the flight ends as the letter says: see docs/hacking.md. */
void hands_throw(char letter);
/* Presses, points and clicks at random, but never quits. */
void hands_fidget(int seed, int times);
/* The same, with only what bears on a throw, as any terminal may send it. */
void hands_fumble(int seed, int times);

#endif
