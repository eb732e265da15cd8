/* Paints the tiled roofs: a canopy that hangs, and rafters over everything. */
#include "painting/bodies/cords.h"
#include "painting/bodies/painters.h"

#define BAY 400 /* the length of one painted panel of the beam */

struct tiling {
    double rib; /* the width of a rib of tiles, and of the channel beside it */
    colour ribs, channels;
};

static struct tiling
tiling_of(const struct subject *subject, enum pigment glaze, double tone)
{
    return (struct tiling){subject_snap_across(subject, 10),
                           subject_colour(subject, glaze, tone),
                           subject_colour(subject, glaze, tone - 0.22)};
}

/* Tiles have two colours only, so that a row of them takes few bytes. */
static colour
shade_tiles(const void *context, struct point at, colour under)
{
    const struct tiling *tiling = context;

    (void)under;
    return (int)floor(at.x / tiling->rib) % 2 ? tiling->channels : tiling->ribs;
}

/* The first boundary between rows of cells that is `least` or more above the
 * brush's origin. A band of whole cells can have two colours of its own. */
static double
row_boundary_above(struct brush brush, double least)
{
    int down = brush.surface->fitting.blocks.samples_down;
    struct point place = brush_to_samples(&brush, (struct point){0, least});

    place.y = floor(place.y / down) * down;
    return brush_from_samples(&brush, place).y;
}

/* Paints the right half of a canopy's trim, or the left with a mirrored brush:
 * a finial, the hip that sweeps down from it, and the eave's upturned corner.
 */
static void
paint_hip(struct brush brush, double eaves, double top, colour c)
{
    double ridge = eaves - CANOPY_HEIGHT * 0.66;

    paint_stroke(brush,
                 POINTS({ridge - 10, top + 16}, {ridge, top - 8},
                        {eaves - 14, top * 0.4}, {eaves + 6, top * 0.36},
                        {eaves + CANOPY_FLOURISH, top * 0.8}),
                 18, 8, FLAT(c));
}

/* Ribs show only in cells that hold nothing else. So in a small window the
 * tiles take a whole row, and the beam and the ridge share what is left. */
static void
paint_canopy(const struct subject *subject)
{
    const struct prop *canopy = &subject->body->prop;
    struct brush brush = subject_brush_at(subject, canopy->x, canopy->y);
    double eaves = canopy->radius, ridge = eaves - CANOPY_HEIGHT * 0.6;
    double top = subject_snap_up(subject, CANOPY_HEIGHT + 2);
    double course = subject_snap_up(subject, 12);
    double beam = subject->easel->has_detail
                      ? course
                      : fmin(row_boundary_above(brush, -1), top / 2);
    enum pigment glaze = subject->on_dark ? PIGMENT_GOLD : PIGMENT_PATINA;
    struct tiling tiling =
        tiling_of(subject, glaze, subject->on_dark ? 0.8 : 0.42);
    colour trim =
        subject_colour(subject, glaze, subject->on_dark ? 0.86 : 0.12);

    for (int side = -1; side <= 1; side += 2) {
        double x = canopy->x + side * (ridge - 16);

        cords_hang(subject, (struct point){x, canopy->y + top}, x);
    }
    paint_polygon(brush,
                  POINTS({-eaves, 0}, {-eaves - 6, top / 3},
                         {20 - eaves, top * 0.6}, {-ridge, top}, {ridge, top},
                         {eaves - 20, top * 0.6}, {eaves + 6, top / 3},
                         {eaves, 0}),
                  SHADED(shade_tiles, &tiling));
    if (beam > 1)
        paint_box(brush, -eaves, 0, eaves, beam,
                  FLAT(subject_colour(subject, PIGMENT_LACQUER,
                                      subject->on_dark ? 0.66 : 0.42)));
    if (beam < 1 || subject->easel->has_detail)
        paint_box(brush, -ridge, top - course, ridge, top, FLAT(trim));
    for (int side = -1; side <= 1; side += 2)
        paint_hip(brush_scaled(brush, side, 1), eaves, top, trim);
}

const struct body_painter canopy_painter = {.paint = paint_canopy};

/* Paints one bay of the beam, from its middle: a blue panel with pointed green
 * ends, and a gilt heart. */
static void
paint_beam_panel(const struct subject *subject, struct brush brush,
                 double height)
{
    const struct {
        double half;
        enum pigment pigment;
        double tone;
    } bands[] = {{170, PIGMENT_PATINA, 0.7},
                 {140, PIGMENT_AZURE, 0.4},
                 {40, PIGMENT_SILK, 0.6}};

    for (int i = 0; i < COUNT(bands); i++) {
        double tip = bands[i].half, side = tip - 20;

        paint_polygon(
            brush,
            POINTS({-tip, height / 2}, {-side, height}, {side, height},
                   {tip, height / 2}, {side, 0}, {-side, 0}),
            FLAT(subject_colour(subject, bands[i].pigment, bands[i].tone)));
    }
}

/* A bracket steps outwards as it rises, to carry the eaves. */
static void
paint_bracket(const struct subject *subject, struct brush brush, double height)
{
    int steps = (int)LESSER(round(height / brush_pixel(brush).y), 3);

    for (int i = 0; i < steps; i++) {
        double half =
            subject_snap_across(subject, 10 + 20.0 * i / GREATER(steps - 1, 1));

        paint_box(brush_in_pixels(brush), -half, height * i / steps, half,
                  height * (i + 1) / steps,
                  FLAT(subject_colour(subject, PIGMENT_GOLD, 0.5)));
    }
}

/* The tiles darken in courses up to the ridge. */
static void
paint_long_roof(const struct subject *subject, struct brush brush)
{
    const struct easel *easel = subject->easel;
    double course = subject_snap_up(subject, 40),
           edge = subject_snap_up(subject, 12);
    double tone = easel->light.is_dark ? 0.4 : 0.56;

    for (int i = 0; i < 3; i++) {
        struct tiling tiling =
            tiling_of(subject, PIGMENT_PEWTER, tone - 0.07 * i);

        paint_box(brush, easel->left, i * course, easel->right,
                  (i + 1) * course, SHADED(shade_tiles, &tiling));
    }
    paint_box(brush, easel->left, 3 * course, easel->right, 3 * course + edge,
              FLAT(subject_colour(subject, PIGMENT_PEWTER, 0.12)));
}

static void
paint_rafters(const struct subject *subject)
{
    const struct easel *easel = subject->easel;
    struct brush brush =
        subject_brush_at(subject, 0, subject->body->rafters_height);
    double sill = row_boundary_above(brush, 12);
    double frieze = row_boundary_above(brush, sill + 30);
    double eaves = row_boundary_above(brush, frieze + 30);
    double bay = 8 * subject_snap_across(subject, BAY / 8.0);

    paint_box(brush, easel->left, 0, easel->right, sill,
              FLAT(subject_colour(subject, PIGMENT_LACQUER,
                                  subject->on_dark ? 0.72 : 0.4)));
    paint_box(brush, easel->left, sill, easel->right, frieze,
              FLAT(subject_colour(subject, PIGMENT_PATINA, 0.38)));
    paint_box(brush, easel->left, frieze, easel->right, eaves,
              FLAT(subject_colour(subject, PIGMENT_LACQUER, 0.06)));
    for (int i = (int)floor(easel->left / bay); i * bay < easel->right + bay;
         i++) {
        paint_beam_panel(subject, brush_at(brush, i * bay, sill),
                         frieze - sill);
        for (int j = 0; j < 4; j++)
            paint_bracket(subject, brush_at(brush, (i + j / 4.0) * bay, frieze),
                          eaves - frieze);
    }
    paint_long_roof(subject, brush_at(brush, 0, eaves));
}

const struct body_painter rafters_painter = {.paint = paint_rafters};
