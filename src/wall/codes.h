/* Finds the challenge that a code or a file stands for. Each `code` here was
 * tidied by codes_pick_out(). */
#ifndef WALL_CODES_H
#define WALL_CODES_H

#include "wall/challenge.h"

#define CODES_TYPED_SIZE 1024 /* more than this is cut off */

/* Works like digits_in() in formats/digits.h, but also drops any words after a
 * challenge's code. */
struct sentence codes_pick_out(const char *typed);
/* Whether it has the length of a challenge's code, and not of a match's. */
bool codes_is_of_challenge(const char *code);
/* Reads a code that holds the throws, or looks a short one up on the wall. */
bool codes_find_challenge(const char *code, const struct home *home,
                          const char *shared_path, int64_t now,
                          struct challenge *challenge, struct fault *fault);
/* A file may come from another machine, where its uid is someone else. */
bool codes_challenge_of_file(const struct record *game,
                             struct challenge *challenge, struct fault *fault);

#endif
