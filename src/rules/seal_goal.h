/* What a throw in a trial (a puzzle) should achieve, which follows from the
 * seals, the trial's awards, that are still to be earned. */
#ifndef RULES_SEAL_GOAL_H
#define RULES_SEAL_GOAL_H

#include "rules/match.h"

/* Returns the goal of the first unearned seal that needs a particular path.
 * Failing that, it is an ear if a seal still needs one, or else the mouth. */
struct goal goal_of_seals(const struct match *match);
/* Returns the goal that advice should lead to, when the trial's player aims for
 * the opening `call`. It is usually goal_of_seals(). It names that opening
 * instead, and may accept any path, if such a hit can still help to earn a
 * seal. */
struct goal goal_of_next_arrow(const struct match *match, enum call call);

#endif
