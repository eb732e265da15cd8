/*
 * Paints a moon gate: a round door in a whitewashed wall, whose top climbs in
 * tiled steps. Only the tallest strip, which crosses the arrows' path, is
 * solid. The wings beside it are a wash, which shows the whole ring of the
 * door.
 */
#include "painting/bodies/painters.h"

#define LINING 24 /* the width of the ring of bricks */
#define REVEAL 16 /* how much of the wall's thickness shows inside the ring */
#define FOOTING 44
#define WING 76 /* how far the wall goes on past the ring */
#define STEP 120

enum masonry { OPENING, PLASTER, BRICK, PALE_BRICK };

/* Places are measured from the middle of the opening. */
struct gate {
    const struct subject *subject;
    struct brush brush;
    double radius, floor;
};

static struct gate
gate_of(const struct subject *subject)
{
    const struct prop *prop = &subject->body->prop;
    double x = brush_snap(subject->brush, (struct point){prop->x, 0}).x;

    return (struct gate){subject, brush_at(subject->brush, x, prop->y),
                         prop->radius, -prop->y};
}

static enum masonry
masonry_at(const struct gate *gate, struct point at)
{
    bool has_detail = gate->subject->easel->has_detail;
    double out = sqrt(at.x * at.x + at.y * at.y), up = at.y - gate->floor;
    int brick = 0;

    if (out < gate->radius)
        return OPENING;
    if (out < gate->radius + LINING)
        brick = (int)floor(atan2(at.y, at.x) * gate->radius / 26);
    else if (up < FOOTING)
        brick = (int)floor(at.x / 30) + (int)(2 * up / FOOTING);
    else
        return PLASTER;
    return has_detail && brick % 2 != 0 ? PALE_BRICK : BRICK;
}

/* Plaster is blue by moonlight, and stained towards the ground. */
static colour
plaster_at(const struct gate *gate, struct point at)
{
    bool by_night = gate->subject->easel->light.is_dark;

    if (gate->subject->easel->in_ink)
        return by_night ? 0xdadada : 0xffffff;
    return colour_mix(by_night ? 0xa4b0c0 : 0xdcd8c8,
                      by_night ? 0xd0dae6 : 0xfffcf2,
                      (at.y - gate->floor) / 260);
}

static colour
shade_solid_wall(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    enum masonry masonry = masonry_at(gate, at);
    double tone = gate->subject->on_dark ? 0.92 : 0.18;

    (void)under;
    if (masonry == OPENING)
        return see_through(0, 0);
    if (masonry == PLASTER)
        return plaster_at(gate, at);
    return subject_colour(gate->subject, PIGMENT_PEWTER,
                          tone + 0.1 * (masonry == PALE_BRICK));
}

/* The wall is seen a little from the left, so the door shows its right side. */
static colour
shade_wing(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    enum masonry masonry = masonry_at(gate, at);
    bool on_dark = gate->subject->on_dark;
    double fade =
        CLAMP((gate->radius + LINING + WING - fabs(at.x)) / 50, 0.3, 1);

    (void)under;
    if (masonry == OPENING)
        return see_through(on_dark ? 0x4c5870 : 0xb4b4b0,
                           hypot(at.x + REVEAL, at.y) > gate->radius ? 0.8 : 0);
    if (masonry == PLASTER)
        return see_through(on_dark ? 0x566278 : 0xf8f4e8, 0.88 * fade);
    return see_through(colour_mix(on_dark ? 0x76849c : 0x7c848c, 0xffffff,
                                  0.08 * (masonry == PALE_BRICK)),
                       fade);
}

/* Paints a cap of tiles from the origin out to x, where it turns up. */
static void
paint_coping(const struct subject *subject, struct brush brush, double x)
{
    colour tiles = subject->on_dark ? 0x141a28 : 0x767e88;
    double height = subject_snap_up(subject, 22);

    paint_box(brush, 0, -14, x - 14, 0, FLAT(see_through(tiles, 0.25)));
    paint_polygon(brush,
                  POINTS({0, 0}, {x + 2, 0}, {x + 18, height + 18},
                         {x - 14, height}, {0, height}),
                  FLAT(subject->on_dark ? 0x76849c : tiles));
}

/* The nearer wing, on the left, is the taller. */
static void
paint_wings(const struct subject *subject)
{
    struct gate gate = gate_of(subject);
    const struct prop *prop = &subject->body->prop;
    double outer = subject_snap_across(subject, gate.radius + LINING + WING);
    double inner = subject_snap_across(subject, (outer + GATE_HALF_WIDTH) / 2);

    subject_paint_shadow(subject, prop->x, outer * 0.7);
    for (int side = -1; side <= 1; side += 2) {
        double low =
            subject_snap_up(subject, prop->y + gate.radius + 66 - side * 14) -
            prop->y;
        double high = low + subject_snap_up(subject, STEP);
        struct brush brush = brush_scaled(gate.brush, side, 1);

        paint_polygon(gate.brush,
                      POINTS({0, gate.floor}, {0, high}, {side * inner, high},
                             {side * inner, low}, {side * outer, low},
                             {side * outer, gate.floor}),
                      SHADED(shade_wing, &gate));
        paint_coping(subject, brush_at(brush, inner, low), outer - inner);
        paint_coping(subject, brush_at(brush, 0, high), inner);
    }
}

/* Under rafters, the wall goes no higher than they do. */
static void
paint_solid_wall(const struct subject *subject)
{
    struct gate gate = gate_of(subject);
    double half = subject_snap_across(subject, GATE_HALF_WIDTH);
    int ceiling = field_ceiling(&subject->easel->stage->field);
    double top =
        gate.floor + subject_snap_up(subject, ceiling > 0 ? ceiling : GATE_TOP);

    paint_box(gate.brush, -half, gate.floor, half, top,
              SHADED(shade_solid_wall, &gate));
    if (ceiling == 0)
        subject_paint_cylinder(subject, gate.brush, PIGMENT_PEWTER, half + 14,
                               top - 30, top);
}

const struct body_painter gate_painter = {paint_solid_wall, paint_wings};
