/* Scenes drawn at random around a twist. Most are unfit to play. */
#ifndef TESTS_TOOLS_SKETCHES_H
#define TESTS_TOOLS_SKETCHES_H

#include "base/text.h"
#include "rules/layout.h"
#include "rules/rng.h"

/* As lines for scene_parse(), in the first or the second of the twist's venues.
 */
struct sentence sketch(enum twist twist, int venue, struct rng *rng);

#endif
