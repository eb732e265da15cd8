/* The water below the horizon, and what lies on it. */
#ifndef PAINTING_LAND_WATER_H
#define PAINTING_LAND_WATER_H

#include "painting/land/composition.h"

/* The water mirrors whatever has been painted above the horizon. */
void water_paint(const struct easel *easel, const struct composition *plan);
/* Paints a low spit of land with far trees on it. It stretches for `reach` to
 * each side of `waterline`. */
void water_paint_spit(const struct easel *easel, struct point waterline,
                      double reach, uint32_t seed);
void water_paint_boat(const struct easel *easel, struct point waterline);

#endif
