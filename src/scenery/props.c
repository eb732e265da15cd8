#include "scenery/props.h"

#include <math.h>

#include "paint/stroke.h"
#include "scenery/prop_looks.h"

struct brush {
    struct canvas *canvas;
    struct surface *paint;
    const struct prop *prop;
    prop_fill *fill;
};

static void
put_pixel(const struct patch *patch, void *context)
{
    const struct brush *brush = context;
    enum ink ink = brush->fill(brush->prop, patch).ink;

    if (ink != NO_INK)
        paint_pixel(brush->paint, patch->col, patch->row, ink);
}

/* Scenery does not show through. */
static void
clear_under_dot(const struct patch *patch, void *context)
{
    const struct brush *brush = context;

    canvas_clear(brush->canvas, patch->col / DOTS_ACROSS,
                 patch->row / DOTS_DOWN, 1, 1, INK_BAR);
}

static void
put_dot(const struct patch *patch, void *context)
{
    const struct brush *brush = context;
    struct mark mark = brush->fill(brush->prop, patch);
    bool rim = patch->left || patch->right || patch->top || patch->bottom;
    int across = (int)floor(patch->x / patch->size.x);
    bool stippled = patch->row % 2 == 0 && (across + patch->row) % 4 == 0;

    if (mark.ink != NO_INK && (rim || stippled || !mark.plain))
        stroke_grid_dot(brush->canvas, patch->col, patch->row, mark.ink);
}

/* Where cells have a ground, that is the colour and the character is dark. */
static void
put_character(const struct patch *patch, void *context)
{
    const struct brush *brush = context;
    struct mark mark = brush->fill(brush->prop, patch);

    if (mark.ink == NO_INK)
        return;
    canvas_clear(brush->canvas, patch->col, patch->row, 1, 1, mark.ink);
    canvas_put(brush->canvas, patch->col, patch->row, (uint32_t)mark.ascii,
               canvas_is_painted(brush->canvas) ? INK_WALL : mark.ink);
}

static struct point
dots_in_patch(const struct brush *brush)
{
    if (brush->paint != NULL)
        return (struct point){1, (double)DOTS_DOWN / brush->paint->pixels_down};
    return brush->canvas->display.unicode
               ? (struct point){1, 1}
               : (struct point){DOTS_ACROSS, DOTS_DOWN};
}

static void
fill_outline(struct brush *brush, struct outline outline, double shift)
{
    const struct canvas *canvas = brush->canvas;
    struct point origin = {brush->prop->x, brush->prop->y};
    struct shape shape = shape_of(&outline, origin, shift, &canvas->viewport,
                                  dots_in_patch(brush));

    if (brush->paint != NULL) {
        shape_each_patch(&shape, put_pixel, brush);
    } else if (canvas->display.unicode) {
        shape_each_patch(&shape, clear_under_dot, brush);
        shape_each_patch(&shape, put_dot, brush);
    } else {
        shape_each_patch(&shape, put_character, brush);
    }
}

/* Moves a prop to the middle of a row, between two columns. */
static void
centre_on_grid(struct prop *prop, const struct viewport *viewport,
               struct point dots)
{
    struct point at = viewport_dot(viewport, (struct point){prop->x, prop->y});

    at = viewport_world(viewport,
                        (struct point){round(at.x / dots.x) * dots.x,
                                       (floor(at.y / dots.y) + 0.5) * dots.y});
    prop->x = (int)lround(at.x);
    prop->y = (int)lround(at.y);
}

void
prop_draw(struct canvas *canvas, struct surface *paint, const struct body *body,
          double shift, bool threaded)
{
    const struct body_type *type = body_types[body->kind];
    const struct body_look *look = body_looks[body->kind];
    struct prop prop = body->prop;
    struct brush brush = {canvas, paint, &prop,
                          threaded && look->threaded_fill != NULL
                              ? look->threaded_fill
                              : look->fill};

    if (look->snaps_to_grid)
        centre_on_grid(&prop, &canvas->viewport, dots_in_patch(&brush));
    for (int i = 0; brush.fill != NULL && type->outlines[i] != NULL; i++)
        fill_outline(&brush, type->outlines[i](&prop), shift);
}
