#include "scenery/props.h"

#include <math.h>

#include "paint/stroke.h"
#include "scenery/prop_looks.h"

struct brush {
    struct canvas *canvas;
    struct surface *paint;
    const struct prop *prop;
    prop_look *look;
};

static void
put_pixel(const struct spot *spot, void *context)
{
    const struct brush *brush = context;
    enum ink ink = brush->look(brush->prop, spot).ink;

    if (ink != NO_INK)
        paint_pixel(brush->paint, spot->col, spot->row, ink);
}

/* Scenery does not show through. */
static void
clear_under_dot(const struct spot *spot, void *context)
{
    const struct brush *brush = context;

    canvas_clear(brush->canvas, spot->col / DOTS_ACROSS, spot->row / DOTS_DOWN,
                 1, 1, INK_BAR);
}

static void
put_dot(const struct spot *spot, void *context)
{
    const struct brush *brush = context;
    struct mark mark = brush->look(brush->prop, spot);
    bool rim = spot->left || spot->right || spot->top || spot->bottom;
    int across = (int)floor(spot->x / spot->size.x);
    bool stippled = spot->row % 2 == 0 && (across + spot->row) % 4 == 0;

    if (mark.ink != NO_INK && (rim || stippled || !mark.plain))
        stroke_grid_dot(brush->canvas, spot->col, spot->row, mark.ink);
}

/* Where cells have a ground, that is the colour and the character is dark. */
static void
put_character(const struct spot *spot, void *context)
{
    const struct brush *brush = context;
    struct mark mark = brush->look(brush->prop, spot);

    if (mark.ink == NO_INK)
        return;
    canvas_clear(brush->canvas, spot->col, spot->row, 1, 1, mark.ink);
    canvas_put(brush->canvas, spot->col, spot->row, (uint32_t)mark.ascii,
               canvas_is_painted(brush->canvas) ? INK_WALL : mark.ink);
}

static struct point
dots_in_spot(const struct brush *brush)
{
    if (brush->paint != NULL)
        return (struct point){1, (double)DOTS_DOWN / brush->paint->pixels_down};
    return brush->canvas->display.unicode
               ? (struct point){1, 1}
               : (struct point){DOTS_ACROSS, DOTS_DOWN};
}

static void
draw_outline(struct brush *brush, struct outline outline, double shift)
{
    const struct canvas *canvas = brush->canvas;
    struct point origin = {brush->prop->x, brush->prop->y};
    struct shape shape = shape_of(&outline, origin, shift, &canvas->viewport,
                                  dots_in_spot(brush));

    if (brush->paint != NULL) {
        shape_each_spot(&shape, put_pixel, brush);
    } else if (canvas->display.unicode) {
        shape_each_spot(&shape, clear_under_dot, brush);
        shape_each_spot(&shape, put_dot, brush);
    } else {
        shape_each_spot(&shape, put_character, brush);
    }
}

/* So small a circle is lopsided unless it is centred on a row, between two
 * columns. */
static void
centre_on_grid(struct prop *ring, const struct viewport *viewport,
               struct point dots)
{
    struct point at = viewport_dot(viewport, (struct point){ring->x, ring->y});

    at = viewport_world(viewport,
                        (struct point){round(at.x / dots.x) * dots.x,
                                       (floor(at.y / dots.y) + 0.5) * dots.y});
    ring->x = (int)lround(at.x);
    ring->y = (int)lround(at.y);
}

void
prop_draw(struct canvas *canvas, struct surface *paint, const struct body *body,
          double shift, bool taken)
{
    static struct outline (*const outlines[BODY_KINDS])(const struct prop *) = {
        [BODY_GONG] = gong_outline,
        [BODY_DRUM] = drum_outline,
        [BODY_CANOPY] = canopy_outline,
        [BODY_LANTERN] = lantern_outline,
        [BODY_RING] = ring_outline};
    struct prop prop = body->prop;
    struct brush brush = {canvas, paint, &prop,
                          prop_look_of(body->kind, taken)};

    if (body->kind == BODY_RING)
        centre_on_grid(&prop, &canvas->viewport, dots_in_spot(&brush));
    for (int side = -1; body->kind == BODY_GATE && side <= 1; side += 2)
        draw_outline(&brush, gate_outline(&prop, side), shift);
    if (outlines[body->kind] != NULL)
        draw_outline(&brush, outlines[body->kind](&prop), shift);
}
