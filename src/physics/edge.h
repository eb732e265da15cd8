/* Where a moving point first crosses the edge of something. */
#ifndef PHYSICS_EDGE_H
#define PHYSICS_EDGE_H

#include <stdbool.h>

#include "physics/fixed.h"

enum surface_kind {
    SURFACE_MOUTH,
    SURFACE_EAR,
    SURFACE_LIP,
    SURFACE_BEAD, /* the far lip's inner edge, which springs an arrow back */
    SURFACE_BODY,
    SURFACE_SOFT, /* an arrow stops in it */
    SURFACE_GONG,
    SURFACE_DRUM,
    SURFACE_OPEN, /* an arrow goes on through */
    SURFACES
};

/* Outlines run clockwise, so the open air is on an edge's left. */
struct edge {
    struct vec from, to;
    enum surface_kind surface;
};

struct crossing {
    struct edge edge;
    struct vec at;
    int64_t parts;            /* how early in the move; only for comparing */
    struct vec edge_velocity; /* per step */
    int body;                 /* its place in the field */
};

/*
 * Finds the earliest edge that a move crosses from the open air; of two at
 * once, the first listed. An opening lacks its `from` end: left < x <= right.
 */
bool edge_first_crossing(const struct edge *edges, int count, struct vec from,
                         struct vec to, struct crossing *crossing);
/* One unit long, towards the open air. */
struct vec edge_normal(const struct edge *edge);

#endif
