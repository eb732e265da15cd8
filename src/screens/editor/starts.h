/* The scenes that a shot can start from: an empty one, a round of a match, each
 * trial, and each station of the Journey that the player has reached. They are
 * numbered from 0. */
#ifndef SCREENS_EDITOR_STARTS_H
#define SCREENS_EDITOR_STARTS_H

#include "base/text.h"
#include "rules/rng.h"
#include "rules/trial.h"

/* `reached` is the player's furthest stage. */
int starts_count(int reached);
struct sentence starts_label(int start);
struct trial starts_shot(int start, struct rng *rng);

#endif
