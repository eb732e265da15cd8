/* Mountains in the blue-green style of Chinese painting: the colour of a peak
 * is strongest along its outline, and fades downwards into mist. */
#ifndef PAINTING_LAND_MOUNTAIN_H
#define PAINTING_LAND_MOUNTAIN_H

#include "painting/land/composition.h"

struct mountain {
    enum landform landform;
    /* The middle of its base is at (x, foot), in the easel's units. */
    double x, foot, height;
    int range; /* which row of mountains it is in; 0 is the farthest */
    uint32_t seed;
};

/* Paints one peak. The flank that faces `sun_x` is lit. */
void peak_paint(const struct easel *easel, struct mountain mountain,
                double sun_x);
/* Paints a peak with a lower one on each side. */
void mountain_paint(const struct easel *easel, struct mountain mountain,
                    double sun_x);

#endif
