/* Where a body is at a given step, and whether an arrow's tip meets it. */
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "physics/body_kinds.h"

#define BODY_MOST_EDGES POT_MOST_EDGES

bool body_equal(const struct body *a, const struct body *b);
/* How far the body has swung from its place. */
struct vec body_shift(const struct body *body, int step);
/* The box that holds the whole body, wherever it swings. */
struct bounds body_bounds(const struct body *body);
/* Lists the solid edges, without body_shift(). Returns their count. */
int body_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES]);
/* Finds the first edge that the tip crosses in the move that ends at `step`. */
bool body_first_crossing(const struct body *body, int step, struct vec from,
                         struct vec to, struct crossing *crossing);
/* Whether the move that ends at `step` threads the body; see enum threading. */
bool body_is_threaded(const struct body *body, int step, struct vec from,
                      struct vec to);

static inline bool
body_swings(const struct body *body)
{
    return body->swing.period != 0;
}

static inline bool
body_is_solid(const struct body *body)
{
    return body_types[body->kind]->threading != THREADED_BY_ENTERING;
}

#endif
