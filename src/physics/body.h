/* One thing that an arrow can meet, and where it is at a given step. */
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "base/macros.h"
#include "physics/pot.h"
#include "physics/prop.h"
#include "physics/swing.h"

#define BODY_MOST_EDGES POT_MOST_EDGES
#define ROOM_FOR_BEAD 5

enum body_kind {
    BODY_POT,
    BODY_SCREEN,
    BODY_RAFTERS,
    BODY_GATE,
    BODY_GONG,
    BODY_DRUM,
    BODY_CANOPY,
    BODY_LANTERN,
    BODY_RING, /* it stops nothing */
    BODY_KINDS
};

struct body {
    enum body_kind kind;
    union {
        struct pot pot;
        struct prop prop;
        int rafters_height; /* a border of the world, with no edges */
    };
    struct swing swing; /* from side to side, in units */
};

struct bounds {
    int left, bottom, right, top;
};

bool body_equal(const struct body *a, const struct body *b);
/* How far it has swung from its place. */
struct vec body_shift(const struct body *body, int step);
/* The edges that stop or turn an arrow, at rest. Returns their count. */
int body_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES]);
/* These two take a move that starts at the step before `step`, and ends at it.
 */
bool body_first_crossing(const struct body *body, int step, struct vec from,
                         struct vec to, struct crossing *crossing);
/* Whether it goes through a gate's opening, or into a ring. */
bool body_is_threaded(const struct body *body, int step, struct vec from,
                      struct vec to);

static inline bool
body_swings(const struct body *body)
{
    return body->swing.period != 0;
}

static inline bool
body_can_be_threaded(const struct body *body)
{
    return body->kind == BODY_GATE || body->kind == BODY_RING;
}

/* They hold all of it, wherever it swings. */
struct bounds body_bounds(const struct body *body);

#endif
