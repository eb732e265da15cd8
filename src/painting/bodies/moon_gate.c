/*
 * Paints a moon gate: a round door in a whitewashed wall, whose top climbs in
 * tiled steps. Only the brick pier in its middle, which crosses the arrows'
 * path, is solid. The wings beside it are a wash, which shows the whole ring of
 * the door.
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
    double reach[2]; /* of the wings, to the left and to the right */
};

/* A wing meets that of a near gate halfway, so that it hides no other door. */
static double
wing_reach(const struct subject *subject, int side)
{
    const struct field *field = &subject->easel->tableau->field;
    const struct prop *gate = &subject->body->prop;
    double reach = gate->radius + LINING + WING;

    for (const struct body *other = field->bodies;
         other < field->bodies + field->count; other++) {
        double halfway = (other->prop.x - gate->x) * side / 2.0;

        if (other->kind == BODY_GATE && halfway > 0 &&
            halfway < reach + WING / 2.0)
            reach = fmax(halfway + brush_pixel(subject->brush).x / 2,
                         gate->radius + LINING);
    }
    return subject_snap_across(subject, reach);
}

static struct gate
gate_of(const struct subject *subject)
{
    const struct prop *prop = &subject->body->prop;
    double x = brush_snap(subject->brush, (struct point){prop->x, 0}).x;

    return (struct gate){subject,
                         brush_at(subject->brush, x, prop->y),
                         prop->radius,
                         -prop->y,
                         {wing_reach(subject, -1), wing_reach(subject, 1)}};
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

/* The pier is laid in courses of bricks, whose joints are staggered. */
static colour
shade_pier(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    const struct subject *subject = gate->subject;
    enum masonry masonry = masonry_at(gate, at);
    double tone = subject->on_dark ? 0.76 : 0.32;
    int course =
        (int)floor((at.y - gate->floor) / subject_snap_up(subject, 22));
    int brick = (int)floor(at.x / subject_snap_across(subject, 40) +
                           course % 2 / 2.0 + 8);

    (void)under;
    if (masonry == OPENING)
        return see_through(0, 0);
    if (hypot(at.x, at.y) < gate->radius + LINING)
        return subject_colour(subject, PIGMENT_PEWTER,
                              (subject->on_dark ? 1 : 0.14) -
                                  0.08 * (masonry == BRICK));
    return subject_colour(subject, PIGMENT_PEWTER,
                          tone + 0.07 * ((brick + 2 * course) % 3 - 1));
}

/* The wall is seen a little from the left, so the door shows its right side. */
static colour
shade_wing(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    enum masonry masonry = masonry_at(gate, at);
    bool on_dark = gate->subject->on_dark;

    (void)under;
    if (masonry == OPENING)
        return see_through(on_dark ? 0x303a50 : 0xb4b4b0,
                           hypot(at.x + REVEAL, at.y) > gate->radius ? 0.8 : 0);
    if (masonry == PLASTER)
        return see_through(on_dark ? 0x3c465c : 0xf8f4e8, 0.9);
    return colour_mix(on_dark ? 0x66728a : 0x78828e, 0xffffff,
                      0.04 * (masonry == PALE_BRICK));
}

/* Paints a cap of tiles from the origin out to x, where it turns up. */
static void
paint_coping(const struct subject *subject, struct brush brush, double x,
             colour tiles)
{
    double height = subject_snap_up(subject, 32),
           rib = subject_snap_across(subject, 10);

    paint_box(brush, 0, -16, x, 0, FLAT(see_through(0x141a28, 0.2)));
    paint_polygon(brush,
                  POINTS({0, 0}, {x + 16, 0}, {x + 38, height + 8},
                         {x + 10, height * 0.7}, {x - 14, height}, {0, height}),
                  FLAT(tiles));
    for (int i = 0; (2 * i + 1) * rib < x - 14; i++)
        paint_box(brush, 2 * i * rib, 0, (2 * i + 1) * rib, height,
                  FLAT(see_through(0x141a28, 0.3)));
}

/* The height of a step of the wall. The nearer wing, on the left, is taller. */
static double
step_height(const struct gate *gate, int step, int side)
{
    return gate->floor +
           subject_snap_up(gate->subject, gate->radius - gate->floor + 66 +
                                              step * STEP - side * 14);
}

static void
paint_wing(const struct gate *gate, int side)
{
    const struct subject *subject = gate->subject;
    struct brush outwards = brush_scaled(gate->brush, side, 1);
    double outer = gate->reach[side > 0];
    double inner = subject_snap_across(subject, (outer + GATE_HALF_WIDTH) / 2);
    double low = step_height(gate, 0, side), high = step_height(gate, 1, side);
    colour tiles = subject->on_dark ? 0x6c7890 : 0x7c8692;

    /* A short wing has room for one step only. */
    if (outer < gate->radius + LINING + WING / 2.0) {
        inner = outer;
        high = low;
    }
    paint_polygon(gate->brush,
                  POINTS({0, gate->floor}, {0, high}, {side * inner, high},
                         {side * inner, low}, {side * outer, low},
                         {side * outer, gate->floor}),
                  SHADED(shade_wing, gate));
    /* A line of ink parts the white wall from a white sky. */
    paint_box(outwards, outer - 4, gate->floor, outer, low,
              FLAT(see_through(tiles, 0.5)));
    paint_box(outwards, inner - 4, low, inner, high,
              FLAT(see_through(tiles, 0.5)));
    if (inner < outer)
        paint_coping(subject, brush_at(outwards, inner, low), outer - inner,
                     tiles);
    paint_coping(subject, brush_at(outwards, 0, high), inner, tiles);
}

static void
paint_wings(const struct subject *subject)
{
    struct gate gate = gate_of(subject);

    subject_paint_shadow(subject, subject->body->prop.x, gate.radius + LINING);
    paint_wing(&gate, -1);
    paint_wing(&gate, 1);
}

/* Under rafters, the pier goes no higher than they do. */
static void
paint_pier(const struct subject *subject)
{
    struct gate gate = gate_of(subject);
    double half = subject_snap_across(subject, GATE_HALF_WIDTH);
    int ceiling = field_ceiling(&subject->easel->tableau->field);
    double top =
        gate.floor + subject_snap_up(subject, ceiling > 0 ? ceiling : GATE_TOP);

    paint_box(gate.brush, -half, gate.floor, half, top,
              SHADED(shade_pier, &gate));
}

const struct body_painter gate_painter = {paint_pier, paint_wings};
