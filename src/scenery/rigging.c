#include "scenery/rigging.h"

#include <math.h>

#include "paint/stroke.h"

/* Any shorter, and the cord of a wide swing would lie nearly flat. */
#define SHORTEST_CORD 360
#define TASSEL 50
#define RAYS 8

static void
put_stitch(struct canvas *canvas, struct point dot, char ascii, enum ink ink)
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

/* In dots. Where solid things are lines too, a thread must be sparser. */
static double
stitch_pitch(const struct canvas *canvas)
{
    return canvas_has_pixels(canvas) ? 1 : canvas->display.unicode ? 2 : 4;
}

void
rigging_thread(struct canvas *canvas, struct point from, struct point to,
               enum ink ink)
{
    struct point a = viewport_dot(&canvas->viewport, from);
    struct point b = viewport_dot(&canvas->viewport, to);
    double length = fmax(fmax(fabs(b.x - a.x), fabs(b.y - a.y)), 1);
    double pitch = stitch_pitch(canvas);

    for (int i = 0; i * pitch <= length; i++) {
        double part = i * pitch / length;

        put_stitch(
            canvas,
            (struct point){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part},
            ':', ink);
    }
}

/* An oval whose long half-axis is `along`, without its part that is within
 * `solid` of that axis. */
static void
draw_far_side(struct canvas *canvas, struct point centre, struct point along,
              double roundness, double solid, enum ink ink)
{
    double radius = hypot(along.x, along.y);
    int stitches = (int)(2 * M_PI * radius * canvas->viewport.scale_up /
                         fmin(stitch_pitch(canvas), 2));

    for (int i = 0; i < stitches; i++) {
        double ahead = cos(2 * M_PI * i / stitches);
        double aside = sin(2 * M_PI * i / stitches) * roundness;
        struct point at = {centre.x + along.x * ahead - along.y * aside,
                           centre.y + along.y * ahead + along.x * aside};

        if (fabs(aside) * radius > solid && at.y > 0)
            put_stitch(canvas, viewport_dot(&canvas->viewport, at), '.', ink);
    }
}

static void
rig_gate(struct canvas *canvas, const struct prop *gate)
{
    int circles = canvas_has_pixels(canvas) ? 2 : 1;

    for (int i = 0; i < circles; i++)
        draw_far_side(canvas, (struct point){gate->x, gate->y},
                      (struct point){0, gate->radius + 4 + 14 * i}, 1,
                      GATE_HALF_WIDTH, INK_WHITEWASH_SHADE);
}

/* The underside of the nearest thing above, or else a point out of sight. */
static struct point
hook_above(const struct canvas *canvas, const struct field *field,
           struct point rest)
{
    double sky = viewport_world(&canvas->viewport, (struct point){0, 0}).y;
    struct point hook = {rest.x, fmax(sky, rest.y + SHORTEST_CORD)};

    for (int i = 0; i < field->count; i++) {
        const struct body *body = &field->bodies[i];
        struct bounds bounds = body_bounds(body);

        if (body->kind == BODY_GATE)
            bounds.bottom = body->prop.y + body->prop.radius;
        if (!body_swings(body) && body->kind != BODY_RING &&
            bounds.left <= rest.x && rest.x <= bounds.right &&
            bounds.bottom >= rest.y)
            hook.y = fmin(hook.y, bounds.bottom);
    }
    return hook;
}

/* From a point that has swung by `shift`, to a hook over `hook_x`. */
static void
draw_cord(struct canvas *canvas, const struct field *field, struct point rest,
          double shift, double hook_x)
{
    rigging_thread(canvas, (struct point){rest.x + shift, rest.y},
                   hook_above(canvas, field, (struct point){hook_x, rest.y}),
                   INK_CORD);
}

static void
draw_tassel(struct canvas *canvas, double x, double top)
{
    rigging_thread(canvas, (struct point){x, top - 1},
                   (struct point){x, fmax(top - TASSEL, 1)}, INK_FEATHER);
}

/* The cords part to either side of the mouth. */
static void
rig_pot(struct canvas *canvas, const struct field *field, const struct pot *pot,
        double shift)
{
    int rim = pot_rim_height(pot);
    struct point hook = hook_above(canvas, field, (struct point){pot->x, rim});

    for (int side = -1; side <= 1; side += 2)
        rigging_thread(
            canvas,
            (struct point){pot->x + shift + side * pot_corner(pot, 0).out, rim},
            hook, INK_CORD);
    if (pot->stand > 0)
        draw_tassel(canvas, pot->x + shift, pot->stand);
}

/* A steep gong hangs by its upper end, and any other by both. */
static void
rig_gong(struct canvas *canvas, const struct field *field,
         const struct prop *gong, double shift)
{
    struct point end =
        point_of(vec_polar(UNITS(gong->radius), 10 * gong->tilt));
    bool steep = fabs(end.x) < gong->radius / 3.0;

    for (int side = -1; side <= 1; side += 2) {
        int along = steep ? 1 : side;
        struct point knot = {gong->x + along * end.x, gong->y + along * end.y};

        draw_cord(canvas, field, knot, shift, knot.x + (steep ? side * 50 : 0));
    }
    /* Among lines, it would pass for part of the gong. */
    if (canvas_has_pixels(canvas))
        draw_far_side(canvas, (struct point){gong->x + shift, gong->y}, end,
                      0.45, GONG_HALF_THICKNESS, INK_FLAME);
    draw_tassel(canvas, gong->x + shift - (gong->tilt > 0 ? end.x : 0),
                gong->y - fmax(end.y, GONG_HALF_THICKNESS));
}

static void
rig_canopy(struct canvas *canvas, const struct field *field,
           const struct prop *canopy)
{
    for (int side = -1; side <= 1; side += 2) {
        struct point knot = {canopy->x + side * (canopy->radius - 40),
                             canopy->y + CANOPY_HEIGHT + 1};

        draw_cord(canvas, field, knot, 0, knot.x);
        draw_tassel(canvas, canopy->x + side * (canopy->radius - 8), canopy->y);
    }
}

static void
draw_rays(struct canvas *canvas, struct point centre)
{
    for (int ray = 0; ray < RAYS; ray++) {
        double x = cos(2 * M_PI * ray / RAYS), y = sin(2 * M_PI * ray / RAYS);

        rigging_thread(
            canvas, (struct point){centre.x + 62 * x, centre.y + 62 * y},
            (struct point){centre.x + 95 * x, centre.y + 95 * y}, INK_GOLD);
    }
}

void
rigging_draw(struct canvas *canvas, const struct field *field,
             const struct body *body, double shift, bool taken)
{
    const struct prop *prop = &body->prop;
    struct point centre = {prop->x + shift, prop->y};

    switch (body->kind) {
    case BODY_POT:
        if (body->pot.hung)
            rig_pot(canvas, field, &body->pot, shift);
        break;
    case BODY_GATE:
        rig_gate(canvas, prop);
        break;
    case BODY_GONG:
        rig_gong(canvas, field, prop, shift);
        break;
    case BODY_CANOPY:
        rig_canopy(canvas, field, prop);
        break;
    case BODY_LANTERN:
        draw_cord(canvas, field,
                  (struct point){prop->x, prop->y + LANTERN_RADIUS + 1}, shift,
                  prop->x);
        draw_tassel(canvas, centre.x, prop->y - LANTERN_RADIUS);
        break;
    case BODY_RING:
        draw_cord(canvas, field,
                  (struct point){prop->x, prop->y + RING_RADIUS + 1}, shift,
                  prop->x);
        if (taken)
            draw_rays(canvas, centre);
        break;
    default:
        break;
    }
}
