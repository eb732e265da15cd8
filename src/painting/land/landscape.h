/* The far part of a background: sky, mountains and water, as composition.h
 * arranges them. An easel from easel_outside() shows it through a window. */
#ifndef PAINTING_LAND_LANDSCAPE_H
#define PAINTING_LAND_LANDSCAPE_H

#include "painting/land/composition.h"

/* Covers the easel from edge to edge with sky, ranges, and water below
 * HORIZON. */
void landscape_paint(const struct easel *easel);
/* Covers the easel with sky and pale, far ranges, and mist below HORIZON. It
 * suits a venue that has much of its own to show. */
void landscape_paint_far(const struct easel *easel);

#endif
