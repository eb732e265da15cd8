/* An edge is a straight piece of the outline of a pot or an obstacle. This file
 * finds where an arrow's tip first crosses one as it moves. */
#ifndef PHYSICS_EDGE_H
#define PHYSICS_EDGE_H

#include <stdbool.h>

#include "physics/fixed.h"

enum material {
    MATERIAL_MOUTH, /* the main opening of a pot */
    MATERIAL_EAR,   /* the opening of a tube beside the mouth */
    MATERIAL_LIP,   /* the solid parts of a pot's rim */
    MATERIAL_BEAD,  /* a ridge behind the mouth, which bounces an arrow back */
    MATERIAL_BODY,  /* any other hard surface */
    MATERIAL_SOFT,  /* an arrow stops in it */
    MATERIAL_GONG,  /* a gong's face, which bounces an arrow strongly */
    MATERIAL_DRUM,  /* a drum's top, which does the same */
    MATERIAL_SHELL, /* a turtle's shell, which does too */
    MATERIAL_WATER, /* it swallows an arrow */
    MATERIAL_OPEN,  /* an arrow passes through it */
    MATERIALS
};

/* Outlines run clockwise, so the outside is on your left as you go from `from`
 * to `to`. */
struct edge {
    struct vec from, to;
    enum material material;
};

/* The place where a move of the tip crosses an edge. edge_first_crossing()
 * leaves `edge_velocity` and `body` at 0, for its callers to set. */
struct crossing {
    struct edge edge;
    struct vec at;
    int64_t parts; /* how far along the move, from 0 to 2^18 */
    /* The distance that a swinging edge travelled during the move. */
    struct vec edge_velocity;
    /* The pot or obstacle that has the edge, as an index into `bodies` in
     * struct field (physics/field.h). */
    int body;
};

/* Finds the first edge that the move crosses from outside, or returns false. A
 * tie goes to the edge listed first. Exactly at the left end of a mouth or an
 * ear, the tip hits the lip and not the opening. */
bool edge_first_crossing(const struct edge *edges, int count, struct vec from,
                         struct vec to, struct crossing *crossing);
/* Returns a vector, FIXED_ONE long, at right angles out from the edge. */
struct vec edge_normal(const struct edge *edge);

#endif
