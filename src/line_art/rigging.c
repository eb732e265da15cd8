#include "line_art/rigging.h"

#include <math.h>

#include "paint/stroke.h"
#include "scenery/gaps.h"

#define TASSEL 50

static void
put_thread_dot(struct canvas *canvas, struct point dot, char ascii,
               enum ink ink)
{
    int x = (int)floor(dot.x), y = (int)floor(dot.y);
    const struct cell *cell =
        grid_at(&canvas->grid, x / DOTS_ACROSS, y / DOTS_DOWN);

    if (x < 0 || y < 0 || cell == NULL || cell->tag != TAG_NONE ||
        (cell->glyph != ' ' && (cell->glyph & ~0xffU) != BRAILLE))
        return;
    if (canvas->display.unicode)
        stroke_grid_dot(canvas, x, y, ink);
    else
        canvas_put(canvas, x / DOTS_ACROSS, y / DOTS_DOWN, (uint32_t)ascii,
                   ink);
}

/* A thread's dots are far apart, so that it is not taken for a solid line. */
static double
dot_spacing(const struct canvas *canvas)
{
    return canvas->display.unicode ? 2 : 4;
}

void
rigging_thread(struct canvas *canvas, struct point from, struct point to,
               enum ink ink)
{
    struct point a = viewport_dot(&canvas->viewport, from);
    struct point b = viewport_dot(&canvas->viewport, to);
    double length = fmax(fmax(fabs(b.x - a.x), fabs(b.y - a.y)), 1);
    double pitch = dot_spacing(canvas);

    for (int i = 0; i * pitch <= length; i++) {
        double part = i * pitch / length;

        put_thread_dot(
            canvas,
            (struct point){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part},
            ':', ink);
    }
}

void
rigging_oval(const struct rig *rig, struct point along, double roundness,
             double solid, enum ink ink)
{
    struct canvas *canvas = rig->canvas;
    struct point centre = {rig->body->prop.x + rig->shift, rig->body->prop.y};
    double radius = hypot(along.x, along.y);
    int dots = (int)(2 * M_PI * radius * canvas->viewport.scale_up /
                     fmin(dot_spacing(canvas), 2));

    for (int i = 0; i < dots; i++) {
        double ahead = cos(2 * M_PI * i / dots);
        double aside = sin(2 * M_PI * i / dots) * roundness;
        struct point at = {centre.x + along.x * ahead - along.y * aside,
                           centre.y + along.y * ahead + along.x * aside};

        if (fabs(aside) * radius > solid && at.y > 0)
            put_thread_dot(canvas, viewport_dot(&canvas->viewport, at), '.',
                           ink);
    }
}

void
rigging_cord(const struct rig *rig, struct point knot, double hook_x)
{
    double sky = viewport_world(&rig->canvas->viewport, (struct point){0, 0}).y;
    double hook_y =
        gap_for_cord(rig->field, (struct point){hook_x, knot.y}, sky);

    rigging_thread(rig->canvas, (struct point){knot.x + rig->shift, knot.y},
                   (struct point){hook_x, hook_y}, INK_CORD);
}

void
rigging_bough(const struct rig *rig)
{
    struct canvas *canvas = rig->canvas;
    /* It dips under the HUD's rows. */
    double y = viewport_world(&canvas->viewport,
                              (struct point){0, 2.5 * DOTS_DOWN})
                   .y,
           x;

    if (!gap_hangs_from_sky(rig->field, rig->body, &x))
        return;

    const struct point wood[] = {
        {x + 340, y + 110}, {x + 190, y + 14}, {x, y}, {x - 150, y - 16}};

    stroke_path(canvas, wood, COUNT(wood), INK_WOOD);
    for (int i = -1; i <= 2; i++)
        stroke_line(canvas, (struct point){x + 110 * i - 30, y - 10},
                    (struct point){x + 110 * i - 60, y - 40}, INK_LEAF);
}

void
rigging_tassel(const struct rig *rig, double x, double top)
{
    rigging_thread(rig->canvas, (struct point){x + rig->shift, top - 1},
                   (struct point){x + rig->shift, fmax(top - TASSEL, 1)},
                   INK_FEATHER);
}
