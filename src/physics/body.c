#include "physics/body.h"

#include <stddef.h>

bool
body_equal(const struct body *a, const struct body *b)
{
    if (a->kind != b->kind || !swing_equal(a->swing, b->swing))
        return false;
    if (a->kind == BODY_POT)
        return pot_equal(&a->pot, &b->pot);
    if (a->kind == BODY_RAFTERS)
        return a->rafters_height == b->rafters_height;
    return a->prop.x == b->prop.x && a->prop.y == b->prop.y &&
           a->prop.radius == b->prop.radius && a->prop.tilt == b->prop.tilt;
}

struct vec
body_shift(const struct body *body, int step)
{
    return (struct vec){swing_at(body->swing, step), 0};
}

int
body_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES])
{
    static struct outline (*const outlines[BODY_KINDS])(const struct prop *) = {
        [BODY_SCREEN] = screen_outline,
        [BODY_GONG] = gong_outline,
        [BODY_DRUM] = drum_outline,
        [BODY_CANOPY] = canopy_outline,
        [BODY_LANTERN] = lantern_outline};
    struct outline outline;
    int count = 0;

    if (body->kind == BODY_POT)
        return pot_edges(&body->pot, edges);
    for (int side = -1; body->kind == BODY_GATE && side <= 1; side += 2) {
        outline = gate_outline(&body->prop, side);
        count += outline_edges(&outline, edges + count);
    }
    if (outlines[body->kind] == NULL)
        return count;
    outline = outlines[body->kind](&body->prop);
    return outline_edges(&outline, edges);
}

static struct bounds
around(int x, int half_width, int bottom, int top)
{
    return (struct bounds){x - half_width, bottom, x + half_width, top};
}

static inline struct bounds
bounds_at_rest(const struct body *body)
{
    const struct pot *pot = &body->pot;
    int x = body->prop.x, y = body->prop.y, radius = body->prop.radius;

    switch (body->kind) {
    case BODY_POT:
        return around(pot->x, pot_half_width(pot), pot->hung ? pot->stand : 0,
                      pot_rim_height(pot) + ROOM_FOR_BEAD);
    case BODY_SCREEN:
        return around(x, SCREEN_HALF_WIDTH, 0, y);
    case BODY_GATE:
        return around(x, GATE_HALF_WIDTH, 0, GATE_TOP);
    case BODY_DRUM:
        return around(x, radius + DRUM_BULGE, 0, y);
    case BODY_CANOPY:
        return around(x, radius, y, y + CANOPY_HEIGHT);
    case BODY_GONG:
        radius += GONG_HALF_THICKNESS / 2;
        return around(x, radius, y - radius, y + radius);
    case BODY_LANTERN:
    case BODY_RING:
        radius = body->kind == BODY_RING ? RING_RADIUS : LANTERN_RADIUS;
        return around(x, radius, y - radius, y + radius);
    default: /* the rafters */
        return (struct bounds){0, body->rafters_height, INT16_MAX, INT16_MAX};
    }
}

static struct bounds
widened(struct bounds bounds, int by)
{
    bounds.left -= by;
    bounds.right += by;
    return bounds;
}

struct bounds
body_bounds(const struct body *body)
{
    return widened(bounds_at_rest(body), body->swing.reach);
}

/* Most steps are far from everything, and need no edges. */
static bool
is_near(struct bounds bounds, struct vec from, struct vec to)
{
    return GREATER(from.x, to.x) >= UNITS(bounds.left) &&
           LESSER(from.x, to.x) <= UNITS(bounds.right) &&
           LESSER(from.y, to.y) <= UNITS(bounds.top) &&
           GREATER(from.y, to.y) >= UNITS(bounds.bottom);
}

/*
 * The move is taken as the body sees it. Moving the body first, and then
 * intersecting, would let it swing over the tip unnoticed.
 */
bool
body_first_crossing(const struct body *body, int step, struct vec from,
                    struct vec to, struct crossing *crossing)
{
    struct edge edges[BODY_MOST_EDGES];
    struct bounds bounds = bounds_at_rest(body);

    if (!is_near(widened(bounds, body->swing.reach), from, to))
        return false;

    if (body->kind == BODY_GATE && gate_is_clear(&body->prop, from.y) &&
        gate_is_clear(&body->prop, to.y))
        return false;

    struct vec before = body_shift(body, step - 1);
    struct vec after = body_shift(body, step);

    from = vec_sub(from, before);
    to = vec_sub(to, after);
    if (!is_near(bounds, from, to) ||
        !edge_first_crossing(edges, body_edges(body, edges), from, to,
                             crossing))
        return false;
    crossing->at = vec_add(crossing->at, after);
    crossing->edge_velocity = vec_sub(after, before);
    return true;
}

bool
body_is_threaded(const struct body *body, int step, struct vec from,
                 struct vec to)
{
    struct edge edges[OUTLINE_MOST_POINTS];
    struct crossing crossing;

    if (body->kind == BODY_GATE)
        return from.x < UNITS(body->prop.x) && to.x >= UNITS(body->prop.x);
    if (body->kind != BODY_RING || !is_near(body_bounds(body), from, to))
        return false;

    struct outline outline = ring_outline(&body->prop);

    return edge_first_crossing(edges, outline_edges(&outline, edges),
                               vec_sub(from, body_shift(body, step - 1)),
                               vec_sub(to, body_shift(body, step)), &crossing);
}
