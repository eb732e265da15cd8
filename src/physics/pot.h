/* The pot's shape, in whole units: what is drawn and what collides. */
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

/* All zero, but for its place, is the usual pot. */
struct pot {
    int x;     /* of its axis */
    int stand; /* how high its foot is */
    int slim;  /* how much nearer the axis each side is; negative for a wide pot
                */
    int squat; /* how much lower it is; all its heights shrink alike */
    int flare; /* how much wider each ear is */
    bool bead; /* see SURFACE_BEAD */
    bool earless;
    bool hung;  /* so that there is no stand under it */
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

/* At its widest, which is the belly unless the ears flare past that. */
static inline int
pot_half_width(const struct pot *pot)
{
    return GREATER(POT_BELLY, POT_RIM + pot->flare) - pot->slim;
}

/* The closed outline of pot and stand: the mouth, any ears, then the rest. */
int pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES]);

#endif
