#include "paint/viewport.h"

#include <math.h>

#include "physics/field.h"

/* The HUD's first row, the floor and the prompt take one row each. */
#define ROWS_OUTSIDE_FIELD 3
/* A tall window keeps rows for more of the HUD, and for a touch button. */
#define TALL_HUD_ROWS 2
#define BUTTON_ROWS 3
#define MOST_STRETCH 1.5
#define CLOSE_UP 1.6

/* A narrow window shows only the part in play, and stretches it upwards. */
static struct viewport
fill_narrow_window(int cols, int field_rows, int play_width, int spare_rows)
{
    int below = spare_rows >= BUTTON_ROWS + TALL_HUD_ROWS ? BUTTON_ROWS : 0;
    double most_up = (double)(field_rows - below) * DOTS_DOWN / WORLD_HEIGHT;
    double scale = fmin((double)cols * DOTS_ACROSS / play_width, most_up);

    return (struct viewport){scale, fmin(scale * MOST_STRETCH, most_up),
                             .floor_row = 1 + field_rows - below};
}

struct viewport
viewport_fit(int cols, int rows, struct framing framing)
{
    int field_rows = rows > ROWS_OUTSIDE_FIELD ? rows - ROWS_OUTSIDE_FIELD : 1;
    double scale = fmin((double)cols * DOTS_ACROSS / WORLD_WIDTH,
                        (double)field_rows * DOTS_DOWN / WORLD_HEIGHT);
    int spare_cols = cols - (int)lround(WORLD_WIDTH * scale / DOTS_ACROSS);
    int spare_rows = field_rows - (int)lround(WORLD_HEIGHT * scale / DOTS_DOWN);
    struct viewport viewport = {scale, scale, spare_cols / 2 * DOTS_ACROSS,
                                .floor_row = 1 + field_rows};

    if (framing.play_width > 0 && spare_rows > TALL_HUD_ROWS)
        viewport = fill_narrow_window(cols, field_rows, framing.play_width,
                                      spare_rows);
    if (framing.close_on_x != 0) {
        viewport.scale *= CLOSE_UP;
        viewport.scale_up *= CLOSE_UP;
        viewport.left =
            (int)lround(cols * 0.62 -
                        framing.close_on_x * viewport.scale / DOTS_ACROSS) *
            DOTS_ACROSS;
    }
    viewport.footing = framing.footing;
    return viewport;
}

struct point
viewport_dot(const struct viewport *viewport, struct point world)
{
    return (struct point){viewport->left + world.x * viewport->scale,
                          viewport->floor_row * DOTS_DOWN -
                              world.y * viewport->scale_up};
}

struct point
viewport_world(const struct viewport *viewport, struct point dot)
{
    return (struct point){(dot.x - viewport->left) / viewport->scale,
                          (viewport->floor_row * DOTS_DOWN - dot.y) /
                              viewport->scale_up};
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

struct point
point_towards(struct point from, double angle, double distance)
{
    return (struct point){from.x + distance * cos(angle),
                          from.y + distance * sin(angle)};
}
