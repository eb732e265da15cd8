#include "painting/bodies/subject.h"

#define TONES 6
#define ROUND_STOPS 11

/* The ink look has tones of its own, since the nearest of the 256 colours to a
 * dark brown is an olive green. */
static const struct {
    colour full[TONES], ink[TONES];
} pigments[PIGMENTS] = {
    [PIGMENT_BRONZE] = {{0x1c140c, 0x48320f, 0x7c5820, 0xb48a3a, 0xe0bc68,
                         0xfff0b8},
                        {0x1c1c1c, 0x303030, 0x875f00, 0xaf8700, 0xd7af5f,
                         0xffd787}},
    [PIGMENT_PATINA] = {{0x0a1c1a, 0x143e36, 0x246a58, 0x48a086, 0x88d0b0,
                         0xd4f4dc},
                        {0x1c1c1c, 0x303030, 0x005f5f, 0x008787, 0x5fd7af,
                         0xafffd7}},
    [PIGMENT_GOLD] = {{0x2c1808, 0x6a3c0c, 0xa86c18, 0xdca232, 0xf8d264,
                       0xfff8d0},
                      {0x262626, 0x875f00, 0xaf8700, 0xd7af00, 0xffd75f,
                       0xffffd7}},
    [PIGMENT_PEWTER] = {{0x14181e, 0x323a44, 0x58626e, 0x87929c, 0xb8c0c6,
                         0xeef2f2},
                        {0x1c1c1c, 0x3a3a3a, 0x626262, 0x8a8a8a, 0xbcbcbc,
                         0xeeeeee}},
    [PIGMENT_LACQUER] = {{0x220a0a, 0x561210, 0x8e2018, 0xc83a24, 0xf0744c,
                          0xffc8a0},
                         {0x1c1c1c, 0x5f0000, 0x870000, 0xd70000, 0xff875f,
                          0xffd7af}},
    [PIGMENT_FLAME] = {{0x5a0e0c, 0xa41c14, 0xe23c1c, 0xfa7c30, 0xffbe58,
                        0xfff4c0},
                       {0x5f0000, 0xaf0000, 0xd70000, 0xff8700, 0xffd75f,
                        0xffffd7}},
    [PIGMENT_JADE] = {{0x06241a, 0x0c4c34, 0x187850, 0x40ae7c, 0x90e0b0,
                       0xe4fff0},
                      {0x1c1c1c, 0x005f00, 0x00875f, 0x00af5f, 0x87d7af,
                       0xd7ffd7}},
    [PIGMENT_AZURE] = {{0x0a1426, 0x142e52, 0x1e5280, 0x4088ac, 0x88bed0,
                        0xd8eef0},
                       {0x1c1c1c, 0x303030, 0x005f87, 0x0087af, 0x87afd7,
                        0xd7ffff}},
    [PIGMENT_SILK] = {{0x30281e, 0x6c5c44, 0xa8946c, 0xd8c498, 0xf0e4c4,
                       0xfdf9ee},
                      {0x303030, 0x626262, 0x949494, 0xd7d7af, 0xeeeeee,
                       0xffffff}},
};

/* What swings is sent again and again, and few tones take few bytes. */
colour
subject_colour(const struct subject *subject, enum pigment pigment, double tone)
{
    int nearest = (int)(CLAMP(tone, 0, 1) * (TONES - 1) + 0.5);

    if (subject->easel->in_ink)
        return pigments[pigment].ink[nearest];
    if (body_swings(subject->body))
        return pigments[pigment].full[nearest];
    return colour_among(pigments[pigment].full, TONES, tone);
}

double
subject_round_tone(const struct subject *subject, double across)
{
    static const double tones[2][ROUND_STOPS] = {
        {0.22, 0.45, 0.78, 0.98, 0.68, 0.5, 0.38, 0.26, 0.16, 0.22, 0.14},
        {0.74, 0.82, 1.0, 0.84, 0.66, 0.54, 0.44, 0.36, 0.36, 0.52, 0.72}};
    double place = (CLAMP(across, -1, 0.999) + 1) / 2 * (ROUND_STOPS - 1);
    const double *stop = &tones[subject->on_dark][(int)place];

    return stop[0] + (stop[1] - stop[0]) * (place - (int)place);
}

struct brush
subject_brush_at(const struct subject *subject, double x, double y)
{
    struct point corner =
        brush_snap(subject->easel->brush, (struct point){x, y});

    return brush_at(subject->brush, corner.x, corner.y);
}

static double
whole_pixels(double length, double pixel)
{
    return fmax(round(length / pixel - 0.01), 1) * pixel;
}

double
subject_snap_across(const struct subject *subject, double width)
{
    return whole_pixels(width, brush_pixel(subject->brush).x);
}

double
subject_snap_up(const struct subject *subject, double height)
{
    return whole_pixels(height, brush_pixel(subject->brush).y);
}

struct cylinder {
    const struct subject *subject;
    enum pigment pigment;
    double half_width;
};

static colour
shade_cylinder(const void *context, struct point at, colour under)
{
    const struct cylinder *cylinder = context;

    (void)under;
    return subject_colour(
        cylinder->subject, cylinder->pigment,
        subject_round_tone(cylinder->subject, at.x / cylinder->half_width));
}

void
subject_paint_cylinder(const struct subject *subject, struct brush brush,
                       enum pigment pigment, double half_width, double bottom,
                       double top)
{
    struct cylinder cylinder = {subject, pigment, half_width};

    paint_box(brush, -half_width, bottom, half_width, top,
              SHADED(shade_cylinder, &cylinder));
}

void
subject_paint_shadow(const struct subject *subject, double x, double half_width)
{
    colour shadow = subject->easel->light.shadow;
    double middle = x + half_width / 4, reach = 1.6 * half_width;
    struct brush brush = subject->easel->brush;

    /* No shadow falls on water. */
    brush.behind_pot =
        field_bodies_of(&subject->easel->tableau->field, BODY_WATER) != 0;
    paint_box(brush, middle - reach, -30, middle + reach, 0,
              OUTWARDS(middle, 0, reach, 30, see_through(shadow, 0.7),
                       see_through(shadow, 0.55), see_through(shadow, 0)));
}
