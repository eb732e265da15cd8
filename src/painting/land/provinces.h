/* What the landscape of each province is made of. venues/wilds.c paints it. */
#ifndef PAINTING_LAND_PROVINCES_H
#define PAINTING_LAND_PROVINCES_H

#include "painting/land/composition.h"
#include "painting/land/motif.h"

#define MOST_TIERS 9

/* A tier is one strip of a landscape, across the whole window. */
struct tier {
    enum {
        TIER_NONE,
        TIER_PEAKS,
        TIER_CLOUDS,
        TIER_WATER,
        TIER_SLOPE, /* rolling ground, down to the window's bottom */
        TIER_WALL,  /* a slope with the Great Wall along its top */
        TIER_ROW,   /* of motifs */
        TIER_LANDMARK
    } kind;
    int range; /* its distance: 0 is the farthest */
    /* These are in world units. Nothing stands within `gap` of the valley. */
    int foot, height, spacing, gap;
    motif *motif; /* what stands in a row, or grows on peaks */
    enum landform landform;
};

struct landmark {
    motif *motif;
    int height;
    int perch; /* the height of the peak that it stands on, or 0 */
};

struct province {
    /* These are its colours by day. */
    struct {
        colour zenith, mist, peak, slope, earth, shade, water, ground;
    } pigments;
    struct landmark landmarks[LANDMARKS]; /* a view shows one */
    struct tier tiers[MOST_TIERS];        /* from far to near */
};

const struct province *province_of(const struct view *view);
/* The light of a view of the wilds, in its province's colours. */
struct light province_light(const struct view *view, bool in_ink);

#endif
