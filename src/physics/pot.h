/* The pot's shape in whole world units (the world is 1600 wide and 840 high),
 * for both collisions and pictures. Its top, the rim, has the mouth in the
 * middle and an "ear", a narrow tube, on each side. The lips are the solid
 * parts between and beside these openings. */
#ifndef PHYSICS_POT_H
#define PHYSICS_POT_H

#include "base/macros.h"
#include "physics/edge.h"

/* The usual pot. These are distances out from its vertical axis, so the mouth
 * is 2 * POT_MOUTH wide: */
#define POT_MOUTH 45
#define POT_NECK 50
#define POT_EAR_INNER 55
#define POT_EAR_OUTER 85
#define POT_RIM 90
#define POT_BELLY 120
#define POT_STAND 110 /* the half width of the pedestal under a raised pot */
/* These are heights above its foot: */
#define POT_HEIGHT 280
#define POT_EAR_BOTTOM 200
#define POT_SHOULDER 150 /* where the neck meets the belly */

#define POT_EAR_WIDTH (POT_EAR_OUTER - POT_EAR_INNER)
#define POT_PROFILE_POINTS 11 /* the corners on one side of the pot */
#define POT_MOST_EDGES 40

/* A pot is described by how it differs from the usual one, in world units. */
struct pot {
    int x;     /* the position of its axis in the world */
    int stand; /* how high its foot is above the floor */
    int slim;  /* how far each side is moved in; negative widens it */
    int squat; /* how much lower it is; all its heights shrink alike */
    int flare; /* how much wider each ear is */
    bool bead; /* whether a ridge behind the mouth can bounce an arrow back */
    bool earless;
    bool hung;    /* it hangs by cords, with no pedestal under it */
    bool perched; /* it has no pedestal either: it stands on rock, or floats */
    bool decoy;   /* an arrow can land in it, but it is not the pot to hit */
};

struct pot_point {
    int out, up; /* from the pot's axis, and from its foot */
};

bool pot_equal(const struct pot *a, const struct pot *b);
/* Returns a corner of the pot's side view, whose two sides mirror each other.
 * `number` runs from 0 at the rim to POT_PROFILE_POINTS - 1 at the foot. */
struct pot_point pot_corner(const struct pot *pot, int number);

/* Returns the height of the rim above the floor. */
static inline int
pot_rim_height(const struct pot *pot)
{
    return pot->stand + POT_HEIGHT - pot->squat;
}

static inline bool
pot_has_pedestal(const struct pot *pot)
{
    return pot->stand > 0 && !pot->hung && !pot->perched;
}

/* A pot is widest at its belly, unless its ears flare past that. */
static inline int
pot_half_width(const struct pot *pot)
{
    return GREATER(POT_BELLY, POT_RIM + pot->flare) - pot->slim;
}

/* Lists the edges of the pot and its pedestal, starting with those that span
 * the mouth and the ears. Returns their count. */
int pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES]);

#endif
