/* The pot's shape, in whole units: what is drawn and what collides. */
#ifndef PHYSICS_POT_H
#define PHYSICS_POT_H

#include "physics/edge.h"

/* Widths are measured out from the pot's axis, heights up from its foot. */
#define POT_MOUTH 45
#define POT_NECK 50
#define POT_EAR_INNER 55
#define POT_EAR_OUTER 85
#define POT_RIM 90
#define POT_BELLY 120
#define POT_STAND 110
#define POT_HEIGHT 280
#define POT_EAR_BOTTOM 200
#define POT_SHOULDER 150

#define POT_PROFILE_POINTS 11
#define POT_MOST_EDGES 40

struct pot {
    int x;     /* of its axis */
    int stand; /* how high its foot is */
    bool bead; /* see SURFACE_BEAD */
};

struct pot_point {
    int out, up;
};

/* One side, from the rim down to the foot. */
extern const struct pot_point pot_profile[POT_PROFILE_POINTS];

int pot_rim_height(const struct pot *pot);
/* The closed outline of pot and stand: the mouth, both ears, then the rest. */
int pot_edges(const struct pot *pot, struct edge edges[POT_MOST_EDGES]);

#endif
