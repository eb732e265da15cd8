/* The shapes of all but the pot, in whole units: what is drawn and what
 * collides. */
#ifndef PHYSICS_PROP_H
#define PHYSICS_PROP_H

#include "physics/edge.h"

#define SCREEN_HALF_WIDTH 60
#define GATE_HALF_WIDTH 50
/* Past the top of the world, so that there is no way over. */
#define GATE_TOP 1000
#define GONG_HALF_THICKNESS 15
#define DRUM_BULGE 20
#define CANOPY_HEIGHT 60
#define LANTERN_RADIUS 60
#define RING_RADIUS 50
#define OUTLINE_MOST_POINTS 8

struct prop {
    /*
     * The middle of a gate's opening, a gong, a lantern or a ring; of a drum's
     * head or a screen's top; or of a canopy's underside.
     */
    int x, y;
    int radius; /* of that opening, gong or head; half of a canopy's width */
    int tilt;   /* a gong's, in degrees anticlockwise from lying flat */
};

/* A closed shape. It runs clockwise, and each edge starts at its own corner. */
struct outline {
    int count;
    struct vec corners[OUTLINE_MOST_POINTS];
    enum surface_kind surfaces[OUTLINE_MOST_POINTS];
};

struct outline screen_outline(const struct prop *screen);
/* The wall above the opening if `side` is 1, and below it if -1. */
struct outline gate_outline(const struct prop *gate, int side);
/* Whether this height lies well within the opening, where the arcs are nearest.
 */
bool gate_is_clear(const struct prop *gate, fixed y);
struct outline gong_outline(const struct prop *gong);
struct outline drum_outline(const struct prop *drum);
struct outline canopy_outline(const struct prop *canopy);
struct outline lantern_outline(const struct prop *lantern);
struct outline ring_outline(const struct prop *ring);

/* Returns their count. */
int outline_edges(const struct outline *outline, struct edge *edges);

#endif
