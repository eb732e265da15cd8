/* The sky, and what is in it: the sun or moon, stars, clouds and geese. */
#ifndef PAINTING_LAND_SKY_H
#define PAINTING_LAND_SKY_H

#include "painting/land/composition.h"

/* Covers the easel from edge to edge. */
void sky_paint(const struct easel *easel, const struct composition *plan);
/*
 * Paints a row of billows at height `y`, about `size` apart, and fills all
 * below them with cloud. `bank` is 0 for the farthest row, and a higher number
 * gives deeper shadows.
 */
void sky_paint_cloud_bank(const struct easel *easel, double y, double size,
                          int bank);
/* Paints a point of light as one whole pixel, which the blocks keep sharp. */
void sky_paint_speck(struct brush brush, struct point at, colour c);

#endif
