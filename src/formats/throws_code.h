/* A code that holds a whole game of one player: a match or a built-in trial,
 * its throws, and the player's outfit and name. It needs no server.
 * docs/challenges.md has the format. */
#ifndef FORMATS_THROWS_CODE_H
#define FORMATS_THROWS_CODE_H

#include "base/fault.h"
#include "base/text.h"
#include "rules/record.h"

/* With "touhu answer " before it, a code fits a line of 120 characters. */
#define THROWS_CODE_MOST_DIGITS 107
/* Every other kind of code is shorter than this. */
#define THROWS_CODE_FEWEST_DIGITS 11

/* `game` is finished, and is as record_alone() leaves it. The name is cut to
 * fit. The result is empty if the game has no such code: it is a stage or a
 * shot, or too many of its arrows were thrown twice. */
struct sentence throws_code_format(const struct record *game, const char *name);
/* Reads a code that digits_in() has tidied. The game's uid is UID_ELSEWHERE,
 * and its `guest` is the name. */
bool throws_code_parse(const char *code, struct record *game,
                       struct fault *fault);

#endif
