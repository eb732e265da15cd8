/* Paints a pot of ancient bronze, or a decoy of plain pewter. */
#include "painting/bodies/cords.h"
#include "painting/bodies/painters.h"
#include "painting/bodies/pedestal.h"
#include "scenery/gaps.h"

/* These are heights on the usual pot. */
#define BAND_BOTTOM 62
#define BAND_TOP 104
#define FOOT_TOP 16
/* This corner of the pot's profile is where the neck meets the belly. */
#define SHOULDER_CORNER 3

/* The measures of a pot's picture, from the middle of its foot. */
struct vessel {
    const struct subject *subject;
    const struct pot *pot;
    struct brush brush;
    struct point pixel;
    enum pigment metal;
    double height, squash; /* `squash` is its height over the usual pot's */
    /* Half the width at the mouth's lip, below the lip, and across the ears. */
    double lip, neck, rim;
};

static struct vessel
vessel_of(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;
    struct brush brush =
        brush_as(subject_brush_at(subject, pot->x, pot->stand), ROLE_POT);
    struct point pixel = brush_pixel(brush);
    double foot = brush_snap(subject->brush, (struct point){0, pot->stand}).y;
    double height = subject_snap_up(subject, pot_rim_height(pot) - foot);
    double lip = subject_snap_across(subject, POT_NECK - pot->slim + 3);
    double rim = subject_snap_across(subject, pot_corner(pot, 0).out);

    /* A rocking pot leans, and keeps its rim level. */
    brush.y_step.x += brush.x_step.x * subject->state.rock / height;
    return (struct vessel){subject,
                           pot,
                           brush,
                           pixel,
                           pot->decoy ? PIGMENT_PEWTER : PIGMENT_BRONZE,
                           height,
                           height / POT_HEIGHT,
                           lip,
                           fmax(lip - pixel.x / 2, pixel.x),
                           fmax(rim, lip + 3 * pixel.x)};
}

/* Half the belly's width, at a height on the usual pot. */
static double
belly_at(const struct vessel *vessel, double up)
{
    const struct pot tall = {.slim = vessel->pot->slim};
    struct pot_point upper = pot_corner(&tall, SHOULDER_CORNER);

    for (int i = SHOULDER_CORNER + 1; i < POT_PROFILE_POINTS; i++) {
        struct pot_point lower = pot_corner(&tall, i);

        if (up >= lower.up)
            return lower.out +
                   (upper.out - lower.out) *
                       fmin((up - lower.up) / (upper.up - lower.up), 1);
        upper = lower;
    }
    return upper.out;
}

/* Whether a place in the band is on the raised line of its key pattern. */
static bool
on_key_pattern(const struct vessel *vessel, double x, double part_up)
{
    static const char rows[][9] = {"#.######", "#.#....#", "#.#.##.#",
                                   "###.####"};
    int row = (int)CLAMP((1 - part_up) * COUNT(rows), 0, COUNT(rows) - 1);

    return rows[row][(int)(fabs(x) / vessel->pixel.x + 4) % 8] == '#';
}

static colour
shade_band(const struct vessel *vessel, struct point at, double tone)
{
    const struct subject *subject = vessel->subject;
    double height = (BAND_TOP - BAND_BOTTOM) * vessel->squash;
    double part_up = (at.y - BAND_BOTTOM * vessel->squash) / height;
    bool is_raised = height >= 4 * vessel->pixel.y
                         ? on_key_pattern(vessel, at.x, part_up)
                         : (int)(fabs(at.x) / vessel->pixel.x + 1) % 4 < 2;

    return subject_colour(subject, PIGMENT_PATINA,
                          0.1 + 0.75 * tone + (is_raised ? 0.1 : -0.08));
}

/* The shoulder faces the sky, and the underside is dark and green with age. */
static colour
shade_belly(const void *context, struct point at, colour under)
{
    const struct vessel *vessel = context;
    const struct subject *subject = vessel->subject;
    double up = at.y / vessel->squash, across = at.x / belly_at(vessel, up);
    double tone = subject_round_tone(subject, across);
    double age = CLAMP((BAND_BOTTOM - up) / 130 +
                           0.16 * sin(at.x / 13) * sin(at.x / 31 + up / 17),
                       0, 1);

    (void)under;
    if (!vessel->pot->decoy && up >= BAND_BOTTOM && up < BAND_TOP)
        return shade_band(vessel, at, tone);
    tone *= up < FOOT_TOP ? 0.9 : fmin(0.55 + up / 220, 1.05);
    if (vessel->pot->decoy || vessel->pot->hung || subject->easel->in_ink)
        return subject_colour(subject, vessel->metal, tone);
    return colour_mix(subject_colour(subject, PIGMENT_BRONZE, tone),
                      subject_colour(subject, PIGMENT_PATINA, tone), age);
}

static void
paint_belly(const struct vessel *vessel)
{
    enum { SIDE = POT_PROFILE_POINTS - SHOULDER_CORNER + 1 };
    const struct pot tall = {.slim = vessel->pot->slim};
    struct point corners[2 * SIDE] = {
        {vessel->neck, (POT_SHOULDER + 18) * vessel->squash}};

    for (int i = 1; i < SIDE; i++) {
        struct pot_point corner = pot_corner(&tall, SHOULDER_CORNER + i - 1);

        corners[i] = (struct point){corner.out, corner.up * vessel->squash};
    }
    for (int i = 0; i < SIDE; i++)
        corners[2 * SIDE - 1 - i] = (struct point){-corners[i].x, corners[i].y};
    paint_polygon(vessel->brush, corners, COUNT(corners),
                  SHADED(shade_belly, vessel));
    /* A short pot's foot would be too thin to show. */
    subject_paint_cylinder(vessel->subject, brush_in_pixels(vessel->brush),
                           vessel->metal, corners[SIDE - 1].x - 2, 0,
                           vessel->pixel.y);
}

/* On a dark ground the hollow is left as part of the ground, so that a cell
 * keeps its two colours for the darkness and the bright lip. */
static struct brush
hollow_brush(const struct vessel *vessel, struct brush brush)
{
    return vessel->subject->on_dark ? brush_as(brush, ROLE_COLOURED) : brush;
}

/* With few pixels, an opening is a dark row between two walls. On a light
 * ground the walls are dark too, so a gap must part the mouth from the ears. */
static void
paint_small_opening(const struct vessel *vessel, struct brush brush,
                    double half, bool is_mouth)
{
    const struct subject *subject = vessel->subject;
    struct point pixel = vessel->pixel;
    double inside = fmax(half - pixel.x, pixel.x / 2);
    bool has_gap = is_mouth && !vessel->pot->earless && !subject->on_dark;

    subject_paint_cylinder(subject, brush, vessel->metal,
                           has_gap ? inside : half, -pixel.y, 0);
    paint_box(hollow_brush(vessel, brush), -inside, -pixel.y, inside, 0,
              FLAT(subject_colour(subject, vessel->metal, 0)));
}

/* With more, it is an oval, as if seen from a little above. */
static void
paint_large_opening(const struct vessel *vessel, struct brush brush,
                    double half)
{
    const struct subject *subject = vessel->subject;
    struct point pixel = vessel->pixel;
    double depth = fmax(half * 0.2, pixel.y * 0.8), lip = pixel.y * 0.8;

    paint_oval(brush, 0, -depth - lip / 4, half + pixel.x / 4, depth + lip,
               ACROSS(-half, half, subject_colour(subject, vessel->metal, 0.8),
                      subject_colour(subject, vessel->metal, 1),
                      subject_colour(subject, vessel->metal, 0.8),
                      subject_colour(subject, vessel->metal, 0.6)));
    paint_oval(hollow_brush(vessel, brush), 0, -depth, half - pixel.x, depth,
               FLAT(subject_colour(subject, vessel->metal, 0)));
}

/* The called opening has a pointer over it, which keeps above any arrows. */
static void
paint_pointer(const struct vessel *vessel, struct brush brush, bool over_arrows)
{
    const struct subject *subject = vessel->subject;
    struct point pixel = vessel->pixel;
    int rows = (int)fmax(round(40 / pixel.y), 2);
    double tip = subject_snap_up(subject, over_arrows ? 180 : 40);
    colour c = subject->on_dark
                   ? subject_colour(subject, PIGMENT_GOLD, 0.8)
                   : subject_colour(subject, PIGMENT_LACQUER, 0.54);

    for (int row = 1; row <= rows; row++)
        paint_box(brush_in_pixels(brush), -row * pixel.x,
                  tip + (row - 1) * pixel.y, row * pixel.x, tip + row * pixel.y,
                  FLAT(c));
}

static void
paint_opening(const struct vessel *vessel, double x, double half,
              enum lit which)
{
    struct brush brush = brush_at(vessel->brush, x, vessel->height);

    if (vessel->subject->easel->has_detail)
        paint_large_opening(vessel, brush, half);
    else
        paint_small_opening(vessel, brush, half, which == LIT_MOUTH);
    if (vessel->subject->state.lit == which)
        paint_pointer(vessel, brush,
                      which == LIT_MOUTH &&
                          vessel->subject->state.holds_arrows);
}

/* An ear is a tube of its own, which a lug joins to the neck. A wide ear leaves
 * a wider gap. */
static void
paint_ear(const struct vessel *vessel, int side)
{
    const struct subject *subject = vessel->subject;
    struct point pixel = vessel->pixel;
    double half = (vessel->rim - vessel->lip) / 2;
    double x = side * (vessel->lip + half);
    double usual = POT_HEIGHT - POT_EAR_BOTTOM;
    double length = subject_snap_up(
        subject, fmin(usual * vessel->squash + EAR_DROOP, usual));
    double bottom = vessel->height - length;
    double lug = bottom + subject_snap_up(subject, length * 0.3);
    double gap = half >= 3 * pixel.x ? pixel.x : 0;
    struct brush brush = brush_at(vessel->brush, x + side * gap / 2, 0);

    paint_box(brush_in_pixels(vessel->brush), 0, lug, x,
              lug + subject_snap_up(subject, length * 0.2),
              FLAT(subject_colour(subject, vessel->metal, 0.2)));
    subject_paint_cylinder(subject, brush, vessel->metal, half - gap / 2,
                           bottom, vessel->height - pixel.y);
    paint_opening(vessel, x + side * gap / 2, half - gap / 2, LIT_FINE);
}

static void
paint_neck(const struct vessel *vessel)
{
    const struct subject *subject = vessel->subject;
    double shoulder = POT_SHOULDER * vessel->squash;

    subject_paint_cylinder(subject, vessel->brush, vessel->metal, vessel->neck,
                           shoulder, vessel->height - vessel->pixel.y);
    if (subject->easel->has_detail && !vessel->pot->decoy)
        subject_paint_cylinder(subject, vessel->brush, PIGMENT_PATINA,
                               vessel->neck, shoulder + 22 * vessel->squash,
                               shoulder + 34 * vessel->squash);
    paint_opening(vessel, 0, vessel->lip, LIT_MOUTH);
}

/* Among decoys, the target wears a lozenge of red paper with a pale heart. */
static void
paint_label(const struct vessel *vessel)
{
    const struct subject *subject = vessel->subject;
    struct brush brush = brush_at(vessel->brush, 0, 84 * vessel->squash);

    paint_polygon(brush, POINTS({-62, 0}, {0, 50}, {62, 0}, {0, -50}),
                  FLAT(subject_colour(subject, PIGMENT_LACQUER, 0.62)));
    paint_oval(brush, 0, 0, 19, 17,
               FLAT(subject_colour(subject, PIGMENT_SILK, 1)));
}

/* A hung pot's cords part to either side of its mouth. */
static void
hang_pot(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;

    for (int side = -1; side <= 1; side += 2) {
        double x = pot->x + side * pot_corner(pot, 0).out;

        cords_hang(subject, (struct point){x, pot_rim_height(pot)}, x);
    }
    cords_add_tassel(subject, (struct point){pot->x, pot->stand});
}

static void
paint_pot(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;
    struct vessel vessel = vessel_of(subject);

    if (pot->hung)
        hang_pot(subject);
    else if (pot_has_pedestal(pot))
        pedestal_paint(subject);
    else if (gap_pot_is_afloat(&subject->easel->tableau->field, pot))
        pedestal_paint_raft(subject);
    for (int side = -1; side <= 1 && !pot->earless; side += 2)
        paint_ear(&vessel, side);
    paint_neck(&vessel);
    paint_belly(&vessel);
    if (subject->state.labelled)
        paint_label(&vessel);
}

static void
paint_pot_shadow(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;

    if (!pot->hung && !pot->perched)
        subject_paint_shadow(subject, pot->x, POT_BELLY - pot->slim);
}

const struct body_painter pot_painter = {paint_pot, paint_pot_shadow};
