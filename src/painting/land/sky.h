/* The sky, and what is in it: the sun or moon, stars, clouds and geese. */
#ifndef PAINTING_LAND_SKY_H
#define PAINTING_LAND_SKY_H

#include "painting/land/composition.h"

/* Covers the easel from edge to edge. */
void sky_paint(const struct easel *easel, const struct composition *plan);

#endif
