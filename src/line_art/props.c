#include "line_art/props.h"

#include <math.h>

#include "line_art/body_looks.h"
#include "paint/stroke.h"

/* Moves a point off an edge, so that the left and right come out alike. */
#define NUDGE 0.1

struct pen {
    struct canvas *canvas;
    const struct prop *prop;
    prop_fill *fill;
    struct point dots; /* the size of a patch, in dots */
    int province;
};

/* An outline as it is drawn, in world units. */
struct shape {
    int count;
    struct point corners[OUTLINE_MOST_POINTS];
    struct point origin; /* the body's place */
    struct point patch_size;
};

/* How far an edge must move out for the shape to be a patch thick there. */
static struct point
thickening(const struct shape *shape, int edge)
{
    struct point a = shape->corners[edge], size = shape->patch_size;
    struct point b = shape->corners[(edge + 1) % shape->count];
    double length = fmax(hypot(b.x - a.x, b.y - a.y), 1), thickness = 0;
    struct point out = {(a.y - b.y) / length, (b.x - a.x) / length};

    for (int i = 0; i < shape->count; i++)
        thickness = fmax(thickness, fabs((a.x - shape->corners[i].x) * out.x +
                                         (a.y - shape->corners[i].y) * out.y));

    double needed = fmax(fabs(out.x) * size.x, fabs(out.y) * size.y);
    double more = fmax(needed - thickness, 0) / 2;

    return (struct point){out.x * more, out.y * more};
}

/* The shift is rounded to whole patches, so that what swings keeps its look. */
static struct shape
shape_of(const struct pen *pen, struct outline outline, double shift)
{
    const struct viewport *viewport = &pen->canvas->viewport;
    struct point size = {pen->dots.x / viewport->scale,
                         pen->dots.y / viewport->scale_up};
    struct shape exact = {outline.count, .origin = {pen->prop->x, pen->prop->y},
                          size};

    shift = round(shift / size.x) * size.x;
    exact.origin.x += shift;
    for (int i = 0; i < exact.count; i++) {
        exact.corners[i] = point_of(outline.corners[i]);
        exact.corners[i].x += shift;
    }

    struct shape shape = exact;

    for (int edge = 0; edge < shape.count; edge++) {
        struct point more = thickening(&exact, edge);

        for (int end = edge; end <= edge + 1; end++) {
            shape.corners[end % shape.count].x += more.x;
            shape.corners[end % shape.count].y += more.y;
        }
    }
    return shape;
}

static bool
is_inside(const struct shape *shape, double x, double y)
{
    struct point a = shape->corners[shape->count - 1];
    bool inside = false;

    x += x < shape->origin.x ? NUDGE : -NUDGE;
    y -= NUDGE / 10;
    for (int i = 0; i < shape->count; a = shape->corners[i++]) {
        struct point b = shape->corners[i];

        if ((a.y <= y) != (b.y <= y) &&
            x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

static void
put_each_patch(const struct pen *pen, const struct shape *shape,
               void (*put)(const struct pen *, const struct patch *))
{
    const struct viewport *viewport = &pen->canvas->viewport;
    struct point size = shape->patch_size;
    struct point first = {INFINITY, INFINITY}, last = {-INFINITY, -INFINITY};

    for (int i = 0; i < shape->count; i++) {
        struct point dot = viewport_dot(viewport, shape->corners[i]);

        first = (struct point){fmin(first.x, dot.x), fmin(first.y, dot.y)};
        last = (struct point){fmax(last.x, dot.x), fmax(last.y, dot.y)};
    }
    for (int row = (int)fmax(first.y / pen->dots.y, 0);
         row * pen->dots.y <= last.y; row++) {
        for (int col = (int)fmax(first.x / pen->dots.x, 0);
             col * pen->dots.x <= last.x; col++) {
            struct point at = viewport_world(
                viewport, (struct point){(col + 0.5) * pen->dots.x,
                                         (row + 0.5) * pen->dots.y});

            if (is_inside(shape, at.x, at.y))
                put(pen, &(struct patch){col, row, at.x - shape->origin.x,
                                         at.y - shape->origin.y, size,
                                         !is_inside(shape, at.x - size.x, at.y),
                                         !is_inside(shape, at.x + size.x, at.y),
                                         !is_inside(shape, at.x, at.y + size.y),
                                         !is_inside(shape, at.x, at.y - size.y),
                                         pen->province});
        }
    }
}

/* Blanks the cell, so that scenery does not show between the dots. */
static void
clear_under_dot(const struct pen *pen, const struct patch *patch)
{
    canvas_clear(pen->canvas, patch->col / DOTS_ACROSS, patch->row / DOTS_DOWN,
                 1, 1, INK_BAR);
}

static void
put_dot(const struct pen *pen, const struct patch *patch)
{
    struct mark mark = pen->fill(pen->prop, patch);
    bool rim = patch->left || patch->right || patch->top || patch->bottom;
    int across = (int)floor(patch->x / patch->size.x);
    bool stippled = patch->row % 2 == 0 && (across + patch->row) % 4 == 0;

    if (mark.ink != NO_INK && (rim || stippled || !mark.plain))
        stroke_grid_dot(pen->canvas, patch->col, patch->row, mark.ink);
}

static void
put_character(const struct pen *pen, const struct patch *patch)
{
    struct mark mark = pen->fill(pen->prop, patch);

    if (mark.ink == NO_INK)
        return;
    canvas_clear(pen->canvas, patch->col, patch->row, 1, 1, mark.ink);
    canvas_put(pen->canvas, patch->col, patch->row, (uint32_t)mark.ascii,
               mark.ink);
}

static struct point
dots_in_patch(const struct canvas *canvas)
{
    return canvas->display.unicode ? (struct point){1, 1}
                                   : (struct point){DOTS_ACROSS, DOTS_DOWN};
}

static void
fill_shape(const struct pen *pen, struct shape shape)
{
    if (pen->canvas->display.unicode) {
        put_each_patch(pen, &shape, clear_under_dot);
        put_each_patch(pen, &shape, put_dot);
    } else {
        put_each_patch(pen, &shape, put_character);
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
prop_stroke(struct canvas *canvas, const struct body *body, double shift,
            bool threaded, int province)
{
    const struct body_type *type = body_types[body->kind];
    const struct body_look *look = body_looks[body->kind];
    struct prop prop = body->prop;
    struct pen pen = {canvas, &prop,
                      threaded && look->threaded_fill != NULL
                          ? look->threaded_fill
                          : look->fill,
                      dots_in_patch(canvas), province};

    if (look->snaps_to_grid)
        centre_on_grid(&prop, &canvas->viewport, pen.dots);
    for (int i = 0; pen.fill != NULL && type->outlines[i] != NULL; i++)
        fill_shape(&pen, shape_of(&pen, type->outlines[i](&prop), shift));
}
