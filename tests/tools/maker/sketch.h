/* Sketches a scene for a plan. Few scenes that are scattered at random can be
 * solved, so this traces a throw first, and builds the scene around it. */
#ifndef TESTS_TOOLS_MAKER_SKETCH_H
#define TESTS_TOOLS_MAKER_SKETCH_H

#include "tools/maker/plan.h"

/* Fills in the station's scene, its fine way, and the angles that it was built
 * around. Returns false if the pieces did not fit, as is usual. */
bool sketch_station(const struct plan *plan, struct rng *rng,
                    struct station *station);

#endif
