/* The distance behind a venue: sky, mountains and water. The view's seed
 * composes it. To show it smaller, as through a window, give a copy of the
 * easel a moved and scaled brush, and edges in that brush's units. */
#ifndef PAINTING_LAND_LANDSCAPE_H
#define PAINTING_LAND_LANDSCAPE_H

#include "painting/land/composition.h"

/* Covers the easel from edge to edge with sky, ranges, and water below
 * HORIZON. */
void landscape_paint(const struct easel *easel);
/* Covers the easel with the sky alone, with its sun, or its moon and stars. */
void landscape_paint_sky(const struct easel *easel);
/* Paints the ranges over the sky. They fade into mist at HORIZON. */
void landscape_paint_ranges(const struct easel *easel);

#endif
