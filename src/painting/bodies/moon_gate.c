/*
 * Paints a moon gate: a round door in a whitewashed wall. The wall runs away
 * from the viewer, and only the strip that crosses the arrows' path is solid.
 * The rest is a pale wash, which shows the whole ring of the door.
 */
#include "painting/bodies/painters.h"

#define LINING 26 /* the width of the ring of bricks */
#define FOOTING 56
#define WING 46 /* how far the wall goes on past the ring */
#define COPING 44
/* The top of the wall falls by this much for each unit to the right. */
#define RECESSION 0.16

/* Places are measured from the middle of the opening. */
struct gate {
    const struct subject *subject;
    struct brush brush;
    double radius, floor, eaves;
};

static struct gate
gate_of(const struct subject *subject)
{
    const struct prop *prop = &subject->body->prop;
    struct point centre = {
        brush_snap(subject->brush, (struct point){prop->x, 0}).x, prop->y};

    return (struct gate){subject, brush_at(subject->brush, centre.x, centre.y),
                         prop->radius, -centre.y,
                         fmax(prop->radius + 70, 690 - centre.y)};
}

static bool
on_coping(const struct gate *gate, struct point at)
{
    double above = at.y + RECESSION * at.x - gate->eaves;

    return above >= 0 && above < COPING;
}

/* The tone of the wall's grey bricks and tiles at a place, or 1 for plaster. */
static double
masonry_tone(const struct gate *gate, struct point at)
{
    const struct subject *subject = gate->subject;
    bool has_detail = subject->easel->has_detail;
    double tone = subject->on_dark ? 0.66 : 0.24;
    double up = at.y - gate->floor;

    if (at.x * at.x + at.y * at.y < pow(gate->radius + LINING, 2))
        return tone + 0.1 * (has_detail &&
                             (int)floor(atan2(at.y, at.x) * gate->radius / 24) % 2);
    if (on_coping(gate, at))
        return tone + 0.14 * ((int)floor(at.x / 10) % 2 != 0);
    if (up < FOOTING + at.x * RECESSION / 3)
        return tone + 0.14;
    return 1;
}

static bool
in_opening(const struct gate *gate, struct point at)
{
    return at.x * at.x + at.y * at.y < gate->radius * gate->radius;
}

static colour
shade_solid_wall(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    double tone = masonry_tone(gate, at);

    (void)under;
    if (in_opening(gate, at))
        return see_through(0, 0);
    if (tone < 1)
        return subject_colour(gate->subject, PIGMENT_PEWTER, tone);
    return subject_colour(gate->subject, PIGMENT_SILK,
                          gate->subject->on_dark ? 0.86 : 1);
}

static colour
shade_washed_wall(const void *context, struct point at, colour under)
{
    const struct gate *gate = context;
    bool on_dark = gate->subject->on_dark;

    (void)under;
    if (in_opening(gate, at))
        return see_through(0, 0);
    if (masonry_tone(gate, at) < 1)
        return on_dark ? see_through(0xa8b4c8, 0.44)
                       : see_through(0x7c848c, 0.8);
    return see_through(0xfdf9ee, on_dark ? 0.16 : 0.66);
}

static void
paint_solid_wall(const struct subject *subject)
{
    struct gate gate = gate_of(subject);
    double half = subject_snap_across(subject, GATE_HALF_WIDTH);

    paint_box(gate.brush, -half, gate.floor, half, gate.floor + GATE_TOP,
              SHADED(shade_solid_wall, &gate));
}

static void
paint_washed_wall(const struct subject *subject)
{
    struct gate gate = gate_of(subject);
    double half = subject_snap_across(subject, gate.radius + LINING + WING);
    double top = gate.eaves + COPING, fall = RECESSION * half;

    subject_paint_shadow(subject, subject->body->prop.x, half * 0.7);
    paint_polygon(gate.brush,
                  POINTS({-half, gate.floor}, {-half, top + fall},
                         {half, top - fall}, {half, gate.floor}),
                  SHADED(shade_washed_wall, &gate));
}

const struct body_painter gate_painter = {paint_solid_wall, paint_washed_wall};
