#include "physics/body.h"

#include "base/macros.h"

#define FULL_TURN_TENTHS (4 * RIGHT_ANGLE_TENTHS)

bool
body_equal(const struct body *a, const struct body *b)
{
    if (a->kind != b->kind || a->swing.reach != b->swing.reach ||
        a->swing.period != b->swing.period)
        return false;
    if (a->kind == BODY_POT)
        return a->pot.x == b->pot.x && a->pot.stand == b->pot.stand &&
               a->pot.bead == b->pot.bead;
    if (a->kind == BODY_SCREEN)
        return a->screen.x == b->screen.x &&
               a->screen.height == b->screen.height;
    return a->rafters_height == b->rafters_height;
}

struct vec
body_shift(const struct body *body, int step)
{
    struct swing swing = body->swing;

    if (swing.period == 0)
        return (struct vec){0, 0};

    int phase = step % swing.period * FULL_TURN_TENTHS / swing.period;

    return (struct vec){vec_polar(UNITS(swing.reach), phase).y, 0};
}

static bool
pot_crossing(const struct pot *pot, struct vec from, struct vec to,
             struct crossing *crossing)
{
    struct edge edges[POT_MOST_EDGES];

    return edge_first_crossing(edges, pot_edges(pot, edges), from, to,
                               crossing);
}

static bool
screen_crossing(const struct folding_screen *screen, struct vec from,
                struct vec to, struct crossing *crossing)
{
    fixed left = UNITS(screen->x - SCREEN_HALF_WIDTH);
    fixed right = UNITS(screen->x + SCREEN_HALF_WIDTH);
    fixed top = UNITS(screen->height);
    const struct edge edges[] = {
        {{left, 0}, {left, top}, SURFACE_SCREEN},
        {{left, top}, {right, top}, SURFACE_SCREEN},
        {{right, top}, {right, 0}, SURFACE_SCREEN},
    };

    return edge_first_crossing(edges, COUNT(edges), from, to, crossing);
}

static bool
crossing_at_rest(const struct body *body, struct vec from, struct vec to,
                 struct crossing *crossing)
{
    if (!body_is_near(body, from, to))
        return false;
    return body->kind == BODY_POT
               ? pot_crossing(&body->pot, from, to, crossing)
               : screen_crossing(&body->screen, from, to, crossing);
}

/*
 * The move is taken as the body sees it. Moving the body first, and then
 * intersecting, would let it swing over the tip unnoticed.
 */
bool
body_first_crossing(const struct body *body, int step, struct vec from,
                    struct vec to, struct crossing *crossing)
{
    struct vec before = body_shift(body, step - 1);
    struct vec after = body_shift(body, step);

    if (!crossing_at_rest(body, vec_sub(from, before), vec_sub(to, after),
                          crossing))
        return false;
    crossing->at = vec_add(crossing->at, after);
    crossing->edge_velocity = vec_sub(after, before);
    return true;
}
