/* The pot's shape in whole units, for both collisions and pictures. */
#ifndef PHYSICS_POT_H
#define PHYSICS_POT_H

#include "base/macros.h"
#include "physics/edge.h"

/* The usual pot: widths out from its axis, and heights up from its foot. */
#define POT_MOUTH 45
#define POT_NECK 50
#define POT_EAR_INNER 55
#define POT_EAR_OUTER 85
#define POT_EAR_WIDTH (POT_EAR_OUTER - POT_EAR_INNER)
#define POT_RIM 90
#define POT_BELLY 120
#define POT_STAND 110
#define POT_HEIGHT 280
#define POT_EAR_BOTTOM 200
#define POT_SHOULDER 150

#define POT_PROFILE_POINTS 11
#define POT_MOST_EDGES 40

/* A pot is described by how it differs from the usual one. */
struct pot {
    int x;     /* the place of its axis */
    int stand; /* how high its foot is */
    int slim;  /* how far each side is moved in; negative widens it */
    int squat; /* how much lower it is; all its heights shrink alike */
    int flare; /* how much wider each ear is */
    bool bead; /* whether it has a MATERIAL_BEAD */
    bool earless;
    bool hung;  /* it hangs by cords, with no stand under it */
    bool decoy; /* it takes an arrow, but is not the one to hit */
};

struct pot_point {
    int out, up;
};

bool pot_equal(const struct pot *a, const struct pot *b);
/* A corner of one side, counted from the rim down to the foot. */
struct pot_point pot_corner(const struct pot *pot, int number);

static inline int
pot_rim_height(const struct pot *pot)
{
    return pot->stand + POT_HEIGHT - pot->squat;
}

/* A pot is widest at its belly, unless its ears flare past that. */
static inline int
pot_half_width(const struct pot *pot)
{
    return GREATER(POT_BELLY, POT_RIM + pot->flare) - pot->slim;
}

/* Lists the edges of pot and stand, mouth and ears first. Returns the count. */
int pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES]);

#endif
