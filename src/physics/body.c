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

static int
outline_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES])
{
    const struct body_type *type = body_types[body->kind];
    int count = 0;

    for (int part = 0; type->outlines[part] != NULL; part++) {
        struct outline outline = type->outlines[part](&body->prop);

        for (int i = 0; i < outline.count; i++)
            edges[count++] = (struct edge){
                outline.corners[i],
                outline.corners[i + 1 < outline.count ? i + 1 : 0],
                outline.materials[i]};
    }
    return count;
}

int
body_edges(const struct body *body, struct edge edges[BODY_MOST_EDGES])
{
    if (body->kind == BODY_POT)
        return pot_edges(&body->pot, edges);
    return body_is_solid(body) ? outline_edges(body, edges) : 0;
}

struct bounds
body_bounds(const struct body *body)
{
    struct bounds bounds = body_types[body->kind]->bounds(body);

    bounds.left -= body->swing.reach;
    bounds.right += body->swing.reach;
    return bounds;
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

/* The move is measured relative to the body. Otherwise a swinging body could
 * pass over the tip between two steps. */
bool
body_first_crossing(const struct body *body, int step, struct vec from,
                    struct vec to, struct crossing *crossing)
{
    struct edge edges[BODY_MOST_EDGES];
    const struct body_type *type = body_types[body->kind];

    if (!is_near(body_bounds(body), from, to) ||
        (type->misses != NULL && type->misses(&body->prop, from.y, to.y)))
        return false;

    struct vec before = body_shift(body, step - 1);
    struct vec after = body_shift(body, step);

    from = vec_sub(from, before);
    to = vec_sub(to, after);
    if (!is_near(type->bounds(body), from, to) ||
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
    struct edge edges[BODY_MOST_EDGES];
    struct crossing crossing;
    enum threading threading = body_types[body->kind]->threading;

    if (threading == THREADED_BY_PASSING_UNDER &&
        from.y > UNITS(body->prop.y + body->prop.radius + ARCH_LINTEL / 2))
        return false;
    if (threading == THREADED_BY_PASSING ||
        threading == THREADED_BY_PASSING_UNDER)
        return from.x < UNITS(body->prop.x) && to.x >= UNITS(body->prop.x);
    return !body_is_solid(body) && is_near(body_bounds(body), from, to) &&
           edge_first_crossing(edges, outline_edges(body, edges),
                               vec_sub(from, body_shift(body, step - 1)),
                               vec_sub(to, body_shift(body, step)), &crossing);
}
