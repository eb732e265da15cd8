/* Finds where a moving point first crosses an edge. */
#ifndef PHYSICS_EDGE_H
#define PHYSICS_EDGE_H

#include <stdbool.h>

#include "physics/fixed.h"

enum material {
    MATERIAL_MOUTH, /* pot.h explains the parts of a pot */
    MATERIAL_EAR,
    MATERIAL_LIP,
    MATERIAL_BEAD, /* the far lip's inner edge, which springs an arrow back */
    MATERIAL_BODY, /* any other hard surface */
    MATERIAL_SOFT, /* an arrow stops in it */
    MATERIAL_GONG,
    MATERIAL_DRUM,
    MATERIAL_OPEN, /* an arrow passes through it */
    MATERIALS
};

/* Outlines run clockwise, so the open air is on an edge's left. */
struct edge {
    struct vec from, to;
    enum material material;
};

struct crossing {
    struct edge edge;
    struct vec at;
    int64_t parts;            /* how far into the move; only for comparing */
    struct vec edge_velocity; /* per step */
    int body;                 /* the index of the body in the field */
};

/*
 * Finds the first edge that a move crosses from the open air. A tie goes to the
 * edge listed first. The left end point of a mouth or an ear is no part of it.
 */
bool edge_first_crossing(const struct edge *edges, int count, struct vec from,
                         struct vec to, struct crossing *crossing);
/* The vector, one unit long, that points from the edge to the open air. */
struct vec edge_normal(const struct edge *edge);

#endif
