/* A body is a pot or an obstacle. This file finds where one is at a given step
 * (1/60 s), and whether an arrow's tip meets it. Steps count the motion of
 * swinging bodies, from the start of their cycle. `from` and `to` are where the
 * tip is before and after that step. physics/body_kinds.h has the kinds of body
 * and their units. */
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "physics/body_kinds.h"

#define BODY_MOST_EDGES POT_MOST_EDGES

bool body_equal(const struct body *a, const struct body *b);
/* Returns how far the body has swung from the middle of its swing. */
struct vec body_shift(const struct body *body, int step);
/* The box that holds the whole body, wherever it swings. */
struct bounds body_bounds(const struct body *body);
/* Lists the solid edges, as placed with no swing, and returns their count. */
int body_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES]);
/* Finds the first edge that the tip crosses. Returns false if there is none. */
bool body_first_crossing(const struct body *body, int step, struct vec from,
                         struct vec to, struct crossing *crossing);
/* Whether the tip goes through the body's hole in this step. It goes through a
 * gate by passing the gate's x from left to right, and through a ring by
 * entering it. For other bodies this is false. */
bool body_is_threaded(const struct body *body, int step, struct vec from,
                      struct vec to);

static inline bool
body_swings(const struct body *body)
{
    return body->swing.period != 0;
}

/* Whether the body can stop or deflect an arrow. Only a ring cannot. */
static inline bool
body_is_solid(const struct body *body)
{
    return body_types[body->kind]->threading != THREADED_BY_ENTERING;
}

#endif
