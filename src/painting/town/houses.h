/*
 * The houses and the bridge of a canal town. Each stands on the brush's origin,
 * and sizes are in the brush's units. `haze`, from 0 to 1, fades a building
 * into the mist.
 */
#ifndef PAINTING_TOWN_HOUSES_H
#define PAINTING_TOWN_HOUSES_H

#include "painting/easel.h"

#define HOUSE_WIDTH 200

/* The seed chooses between one storey and two, and which windows are lit. */
void house_paint(const struct easel *easel, struct brush brush, double haze,
                 uint32_t seed);
/* The bridge is 520 long, with three arches and people crossing. */
void bridge_paint(const struct easel *easel, struct brush brush, double haze);
/* The gate tower is 300 wide and 290 high. */
void gate_tower_paint(const struct easel *easel, struct brush brush,
                      double haze);

#endif
