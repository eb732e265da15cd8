/* The sky, and what is in it: the sun or moon, stars, clouds and geese. */
#ifndef PAINTING_SKY_H
#define PAINTING_SKY_H

#include "painting/composition.h"

/* Covers the easel from edge to edge. */
void sky_paint(const struct easel *easel, const struct composition *plan);

#endif
