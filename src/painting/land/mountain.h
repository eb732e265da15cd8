/* One mountain, in the blue-green manner: a summit with shoulders folded in
 * front of it, each deepest at its crest and fading downwards into mist. */
#ifndef PAINTING_LAND_MOUNTAIN_H
#define PAINTING_LAND_MOUNTAIN_H

#include "painting/land/composition.h"

struct mountain {
    enum landform landform;
    double x, foot, height;
    int range; /* from 0 for the farthest. Nearer ones have more shoulders. */
    uint32_t seed;
};

/* The flanks that face `sun_x` are lit. */
void mountain_paint(const struct easel *easel, struct mountain mountain,
                    double sun_x);

#endif
