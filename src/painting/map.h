/* Paints the map of the trials: a path that climbs in bends through mountains,
 * with a "stop" on it for each trial. */
#ifndef PAINTING_MAP_H
#define PAINTING_MAP_H

#include "paint/surface.h"

/* A leg is one stretch of the path between two bends. The first is the lowest,
 * and runs to the right. */
struct map_shape {
    int cols, rows; /* its size in cells */
    int legs, stops_a_leg;
    uint32_t seed; /* it shapes the mountains */
};

struct map_place {
    int col, row;
};

/* The cell at which the path passes a stop. Stops count from 0. */
struct map_place map_stop(const struct map_shape *shape, int stop);
/* Calls surface_begin(), and paints the map with a path through the first
 * `stops` stops. Returns false if memory ran out. */
bool map_paint(struct surface *surface, struct display display,
               const struct map_shape *shape, int stops);

#endif
