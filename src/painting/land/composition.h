/*
 * Where the main things in a landscape stand. The view's seed picks a scheme,
 * such as a gorge or a river plain, and varies it. Every scheme leaves the
 * middle open for the arrow's flight.
 */
#ifndef PAINTING_LAND_COMPOSITION_H
#define PAINTING_LAND_COMPOSITION_H

#include "painting/easel.h"
#include "rules/rng.h"

#define HORIZON 200 /* its height, in world units */
#define MOST_SUMMITS 5

enum landform {
    LANDFORM_CRAGS,
    LANDFORM_TOWERS,
    LANDFORM_HILLS,
    LANDFORM_KARST,
    LANDFORM_SPIRES,
    LANDFORM_WALLS,
    LANDFORM_DUNES,
    LANDFORM_HORNS,
    LANDFORMS
};

enum feature {
    FEATURE_HEADLAND = 1,  /* near land on the right, with a building on it */
    FEATURE_WATERFALL = 2, /* it falls down the last summit */
    FEATURE_CLOUDS = 4,    /* they lie between the ranges */
    FEATURE_SANDBANKS = 8
};

struct summit {
    double x, height; /* its height is measured from HORIZON */
    int range;        /* which row of mountains it is in; 0 is the farthest */
};

struct scheme {
    enum landform landform;
    unsigned features;
    double skyline; /* the height of the farthest range, or 0 if it has none */
    /* These go from far to near. Unused ones have no height. */
    struct summit summits[MOST_SUMMITS];
};

struct composition {
    struct scheme scheme;
    struct point sun; /* the place of the sun or the moon */
    bool shows_sun;   /* if not, only the sun's glow shows */
    double boat_x;
    bool has_pagoda; /* if not, the headland has a pavilion */
    uint32_t sky_seed, ranges_seed, water_seed;
};

struct composition composition_of(const struct easel *easel);
/* Varies a scheme of the caller's own, and finds the sun a place in it. */
struct composition composition_from(const struct easel *easel,
                                    const struct scheme *scheme,
                                    struct rng rng);

#endif
