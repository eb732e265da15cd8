/* One thing that an arrow can meet, and where it is at a given step. */
#ifndef PHYSICS_BODY_H
#define PHYSICS_BODY_H

#include "base/macros.h"
#include "physics/pot.h"

#define SCREEN_HALF_WIDTH 60
#define ROOM_FOR_BEAD 5

enum body_kind { BODY_POT, BODY_SCREEN, BODY_RAFTERS, BODY_KINDS };

struct folding_screen {
    int x, height;
};

/* From side to side, starting in the middle. All zero stands still. */
struct swing {
    int reach;  /* in units, each way */
    int period; /* in steps */
};

struct body {
    enum body_kind kind;
    union {
        struct pot pot;
        struct folding_screen screen;
        int rafters_height; /* a border of the world, with no edges */
    };
    struct swing swing;
};

bool body_equal(const struct body *a, const struct body *b);
/* How far it has swung from its place. */
struct vec body_shift(const struct body *body, int step);
/* For a move that starts at the step before `step`, and ends at it. */
bool body_first_crossing(const struct body *body, int step, struct vec from,
                         struct vec to, struct crossing *crossing);

/* Of the body at rest. Most steps are far from everything, and need no edges.
 */
static inline bool
body_is_near(const struct body *body, struct vec from, struct vec to)
{
    bool pot = body->kind == BODY_POT;
    int x = pot ? body->pot.x : body->screen.x,
        half_width = pot ? POT_BELLY : SCREEN_HALF_WIDTH;
    int top = pot ? body->pot.stand + POT_HEIGHT + ROOM_FOR_BEAD
                  : body->screen.height;

    return body->kind != BODY_RAFTERS &&
           GREATER(from.x, to.x) >= UNITS(x - half_width) &&
           LESSER(from.x, to.x) <= UNITS(x + half_width) &&
           LESSER(from.y, to.y) <= UNITS(top);
}

#endif
