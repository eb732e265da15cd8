/* Where the main things in a landscape stand. As in a scroll, a great "host"
 * mountain faces a lesser "guest" across open water. */
#ifndef PAINTING_LAND_COMPOSITION_H
#define PAINTING_LAND_COMPOSITION_H

#include "painting/easel.h"

#define HORIZON 200 /* its height, in world units */

enum landform { LANDFORM_CRAGS, LANDFORM_TOWERS, LANDFORM_HILLS, LANDFORMS };

struct composition {
    enum landform landform;
    struct point host, guest; /* each summit's x, and its height over HORIZON */
    struct point sun;         /* or the moon */
    double sun_radius;
    double boat_x;
    bool has_pagoda; /* or else a pavilion */
    /* Each part has its own seed. */
    uint32_t sky_seed, ranges_seed, water_seed;
};

struct composition composition_of(const struct easel *easel);

#endif
