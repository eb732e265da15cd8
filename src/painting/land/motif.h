/* A motif is a small, far thing in the wilds, such as a tree or a sail. Its
 * shapes are bold, since a small window gives it only a few pixels. */
#ifndef PAINTING_LAND_MOTIF_H
#define PAINTING_LAND_MOTIF_H

#include "painting/easel.h"

/* A motif stands on the origin of the easel's brush, about 100 units high. */
struct site {
    struct easel easel;
    double haze; /* from 0 to 1, which is lost in mist */
    uint32_t seed;
};

typedef void motif(const struct site *site);

/* These are in land/nature.c. */
motif motif_willow, motif_blossom, motif_maple, motif_pine, motif_firs,
    motif_poplars, motif_bamboo, motif_reeds, motif_cranes, motif_camels,
    motif_horses, motif_cloud, motif_wave;
/* These are in town/landmarks.c. */
motif motif_house, motif_bridge, motif_pagoda, motif_pavilion, motif_temple,
    motif_palace, motif_golden_hall, motif_tower, motif_gate, motif_beacon,
    motif_caves, motif_stupa, motif_yurt, motif_junk, motif_sampan;

/* How a part of a motif looks, given its daytime colour. */
colour motif_tone(const struct site *site, colour by_day);

#endif
