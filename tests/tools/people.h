/* The simulated players who stand in for people, and their runs of a stage. */
#ifndef TESTS_TOOLS_PEOPLE_H
#define TESTS_TOOLS_PEOPLE_H

#include "rules/journey.h"

#define RUNS_SAMPLED 40

extern const struct skill casual_skill, good_skill;

/* Returns the count that this percentage of the player's runs achieve or beat.
 * Run i is played with seed i. */
int people_count(int stage, struct skill skill, int percent);

#endif
