#include "view/viewport.h"

#include <math.h>

#include "physics/field.h"

/* The gauges, the floor and the prompt. */
#define ROWS_OUTSIDE_FIELD 3

struct viewport
viewport_fit(int cols, int rows)
{
    int field_rows = rows > ROWS_OUTSIDE_FIELD ? rows - ROWS_OUTSIDE_FIELD : 1;
    double scale = fmin((double)cols * DOTS_ACROSS / WORLD_WIDTH,
                        (double)field_rows * DOTS_DOWN / WORLD_HEIGHT);
    int spare_cols = cols - (int)lround(WORLD_WIDTH * scale / DOTS_ACROSS);
    int spare_rows = field_rows - (int)lround(WORLD_HEIGHT * scale / DOTS_DOWN);

    return (struct viewport){scale, spare_cols / 2 * DOTS_ACROSS,
                             1 + field_rows - spare_rows / 3};
}

struct point
viewport_dot(const struct viewport *viewport, struct point world)
{
    return (struct point){viewport->left + world.x * viewport->scale,
                          viewport->floor_row * DOTS_DOWN -
                              world.y * viewport->scale};
}

struct point
viewport_world(const struct viewport *viewport, struct point dot)
{
    return (struct point){(dot.x - viewport->left) / viewport->scale,
                          (viewport->floor_row * DOTS_DOWN - dot.y) /
                              viewport->scale};
}

int
viewport_col(const struct viewport *viewport, double x)
{
    return (int)floor(viewport_dot(viewport, (struct point){x, 0}).x /
                      DOTS_ACROSS);
}

int
viewport_row(const struct viewport *viewport, double y)
{
    return (int)floor(viewport_dot(viewport, (struct point){0, y}).y /
                      DOTS_DOWN);
}

struct vec
viewport_cell(const struct viewport *viewport, int col, int row)
{
    struct point world =
        viewport_world(viewport, (struct point){(col + 0.5) * DOTS_ACROSS,
                                                (row + 0.5) * DOTS_DOWN});

    return (struct vec){llround(world.x * FIXED_ONE),
                        llround(world.y * FIXED_ONE)};
}

struct point
point_of(struct vec v)
{
    return (struct point){(double)v.x / FIXED_ONE, (double)v.y / FIXED_ONE};
}
