/* What the rocks in play are made of. A rock's face is a pile of slabs, each of
 * which stands in front of those above it. The slabs are laid over the whole
 * world, so that rocks which touch run together. */
#ifndef SCENERY_STONE_H
#define SCENERY_STONE_H

#include "paint/ink.h"
#include "paint/viewport.h"

#define STONE_WASHES 3

/* The stone of one province, in daylight. */
struct stone {
    colour washes[STONE_WASHES]; /* from a slab's crest down to its foot */
    colour moss;
    enum ink ink; /* for line art */
    bool is_bare; /* nothing grows on it */
    bool has_snow;
};

/* Where a place lies on its slab, in world units. */
struct facet {
    double depth;  /* below the crest */
    double aside;  /* right of the ridge, which parts light from shade */
    double chance; /* from 0 to 1, and the same all over the slab */
};

const struct stone *stone_of_province(int province);
struct facet stone_facet_at(struct point at);
/* A random number from 0 to 1, always the same for one place on a grid. */
double stone_chance(int col, int row);

#endif
