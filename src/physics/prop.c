#include "physics/prop.h"

#include "base/macros.h"

struct offset {
    int x, y;
};

static struct vec
centre_of(const struct prop *prop)
{
    return (struct vec){UNITS(prop->x), UNITS(prop->y)};
}

static struct outline
around(const struct prop *prop, const struct offset *offsets, int count,
       enum surface_kind surface)
{
    struct outline outline = {.count = count};

    for (int i = 0; i < count; i++) {
        outline.corners[i] = (struct vec){UNITS(prop->x + offsets[i].x),
                                          UNITS(prop->y + offsets[i].y)};
        outline.surfaces[i] = surface;
    }
    return outline;
}

struct outline
screen_outline(const struct prop *screen)
{
    const struct offset corners[] = {{-SCREEN_HALF_WIDTH, -screen->y},
                                     {-SCREEN_HALF_WIDTH, 0},
                                     {SCREEN_HALF_WIDTH, 0},
                                     {SCREEN_HALF_WIDTH, -screen->y}};

    return around(screen, corners, COUNT(corners), SURFACE_SOFT);
}

/* The wall is narrower than the opening is round, so each part has one arc. */
struct outline
gate_outline(const struct prop *gate, int side)
{
    int end = side > 0 ? GATE_TOP - gate->y : -gate->y;
    struct offset corners[7] = {{-side * GATE_HALF_WIDTH, end},
                                {side * GATE_HALF_WIDTH, end}};

    for (int i = 0; i < 5; i++) {
        int x = side * GATE_HALF_WIDTH * (2 - i) / 2;

        corners[2 + i] = (struct offset){
            x, side * (gate->radius - x * x / (2 * gate->radius))};
    }
    return around(gate, corners, COUNT(corners), SURFACE_SOFT);
}

bool
gate_is_clear(const struct prop *gate, fixed y)
{
    int gap = gate->radius -
              GATE_HALF_WIDTH * GATE_HALF_WIDTH / (2 * gate->radius) - 1;

    return y > UNITS(gate->y - gap) && y < UNITS(gate->y + gap);
}

struct outline
gong_outline(const struct prop *gong)
{
    struct vec along = vec_polar(UNITS(gong->radius), 10 * gong->tilt);
    struct vec out = vec_scale((struct vec){-along.y, along.x},
                               GONG_HALF_THICKNESS, gong->radius);
    struct vec start = vec_sub(centre_of(gong), along);
    struct vec end = vec_add(centre_of(gong), along);

    return (struct outline){
        4,
        {vec_add(start, out), vec_add(end, out), vec_sub(end, out),
         vec_sub(start, out)},
        {SURFACE_GONG, SURFACE_BODY, SURFACE_GONG, SURFACE_BODY}};
}

struct outline
drum_outline(const struct prop *drum)
{
    int head = drum->radius, belly = head + DRUM_BULGE, height = drum->y;
    const struct offset corners[] = {{-head, 0},
                                     {head, 0},
                                     {belly, -height / 3},
                                     {belly, -2 * height / 3},
                                     {head, -height},
                                     {-head, -height},
                                     {-belly, -2 * height / 3},
                                     {-belly, -height / 3}};
    struct outline outline =
        around(drum, corners, COUNT(corners), SURFACE_SOFT);

    outline.surfaces[0] = SURFACE_DRUM;
    return outline;
}

struct outline
canopy_outline(const struct prop *canopy)
{
    int eaves = canopy->radius, ridge = eaves - CANOPY_HEIGHT / 2;
    const struct offset corners[] = {{-eaves, 0},
                                     {-eaves, CANOPY_HEIGHT / 3},
                                     {-ridge, CANOPY_HEIGHT},
                                     {ridge, CANOPY_HEIGHT},
                                     {eaves, CANOPY_HEIGHT / 3},
                                     {eaves, 0}};

    return around(canopy, corners, COUNT(corners), SURFACE_SOFT);
}

static struct outline
octagon(const struct prop *prop, int radius, enum surface_kind surface)
{
    int side = radius * 2 / 5;
    const struct offset corners[] = {
        {-side, radius}, {side, radius},   {radius, side},   {radius, -side},
        {side, -radius}, {-side, -radius}, {-radius, -side}, {-radius, side}};

    return around(prop, corners, COUNT(corners), surface);
}

struct outline
lantern_outline(const struct prop *lantern)
{
    return octagon(lantern, LANTERN_RADIUS, SURFACE_SOFT);
}

struct outline
ring_outline(const struct prop *ring)
{
    return octagon(ring, RING_RADIUS, SURFACE_OPEN);
}

int
outline_edges(const struct outline *outline, struct edge *edges)
{
    for (int i = 0; i < outline->count; i++)
        edges[i] = (struct edge){outline->corners[i],
                                 outline->corners[(i + 1) % outline->count],
                                 outline->surfaces[i]};
    return outline->count;
}
