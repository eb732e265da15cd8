/* The sky, and what is in it: the sun or moon, stars, clouds and geese. */
#ifndef PAINTING_LAND_SKY_H
#define PAINTING_LAND_SKY_H

#include "painting/land/composition.h"

/* Covers the easel from edge to edge. */
void sky_paint(const struct easel *easel, const struct composition *plan);
/* Paints a bank of billows of about this size, and cloud below it. Nearer banks
 * have higher numbers and deeper shadows. */
void sky_paint_cloud_bank(const struct easel *easel, double y, double size,
                          int bank);
/* Paints a point of light as one whole pixel, which the blocks keep sharp. */
void sky_paint_speck(struct brush brush, struct point at, colour c);

#endif
