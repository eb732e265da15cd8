#include "physics/field.h"

#include "base/macros.h"

#define SCREEN_EDGES 3

/* Most steps are far from everything, and need no edges at all. */
static bool
comes_near(struct vec from, struct vec to, int x, int half_width, int height)
{
    return GREATER(from.x, to.x) >= UNITS(x - half_width) &&
           LESSER(from.x, to.x) <= UNITS(x + half_width) &&
           LESSER(from.y, to.y) <= UNITS(height);
}

static int
screen_edges(const struct field *field, struct edge edges[SCREEN_EDGES])
{
    fixed left = UNITS(field->screen_x - SCREEN_HALF_WIDTH);
    fixed right = UNITS(field->screen_x + SCREEN_HALF_WIDTH);
    fixed top = UNITS(field->screen_height);

    edges[0] = (struct edge){{left, 0}, {left, top}, SURFACE_SCREEN};
    edges[1] = (struct edge){{left, top}, {right, top}, SURFACE_SCREEN};
    edges[2] = (struct edge){{right, top}, {right, 0}, SURFACE_SCREEN};
    return SCREEN_EDGES;
}

bool
field_first_crossing(const struct field *field, struct vec from, struct vec to,
                     struct crossing *crossing)
{
    const int above_bead = pot_rim_height(&field->pot) + 5;
    struct edge edges[POT_MOST_EDGES + SCREEN_EDGES];
    int count = 0;

    if (comes_near(from, to, field->pot.x, POT_BELLY, above_bead))
        count += pot_edges(&field->pot, edges);
    if (field->screen_height > 0 &&
        comes_near(from, to, field->screen_x, SCREEN_HALF_WIDTH,
                   field->screen_height))
        count += screen_edges(field, edges + count);
    return count > 0 && edge_first_crossing(edges, count, from, to, crossing);
}
