#include "painting/bodies/pedestal.h"

#define HIGHEST_STONE 70
#define PANEL_HEIGHT 170

/* A low pedestal is a block of stone, with a waist in shadow. */
static void
paint_stone(const struct subject *subject, struct brush brush, double half,
            double top)
{
    double tone = subject->on_dark ? 0.75 : 0.4;

    paint_box(brush, -half, 0, half, top,
              ACROSS(-half, half,
                     subject_colour(subject, PIGMENT_PEWTER, tone + 0.1),
                     subject_colour(subject, PIGMENT_PEWTER, tone - 0.12)));
    paint_box(brush, 20 - half, top * 0.25, half - 20, top * 0.55,
              FLAT(subject_colour(subject, PIGMENT_PEWTER, tone - 0.25)));
}

/* A panel is black lacquer, with a gilt lozenge. */
static void
paint_panel(const struct subject *subject, struct brush brush, double half,
            double height)
{
    double out = half * 0.6, up = fmin(height * 0.36, 44);
    colour black = subject_colour(subject, PIGMENT_LACQUER, 0.04);

    paint_box(brush_in_pixels(brush), -half, -height / 2, half, height / 2,
              FLAT(black));
    paint_polygon(brush, POINTS({-out, 0}, {0, up}, {out, 0}, {0, -up}),
                  FLAT(subject_colour(subject, PIGMENT_GOLD, 0.65)));
    if (subject->easel->has_detail)
        paint_polygon(brush_scaled(brush, 0.5, 0.5),
                      POINTS({-out, 0}, {0, up}, {out, 0}, {0, -up}),
                      FLAT(black));
}

static void
paint_lacquer(const struct subject *subject, struct brush brush, double half,
              double top)
{
    int panels = GREATER((int)top / PANEL_HEIGHT, 1);
    double tone = subject->on_dark ? 0.7 : 0.42;
    double rail = subject_snap_up(subject, 22), pitch = (top - rail) / panels;

    paint_box(brush, -half, 0, half, top,
              ACROSS(-half, half,
                     subject_colour(subject, PIGMENT_LACQUER, tone + 0.08),
                     subject_colour(subject, PIGMENT_LACQUER, tone - 0.1)));
    for (int i = 0; i < panels; i++)
        paint_panel(subject, brush_at(brush, 0, rail / 2 + (i + 0.5) * pitch),
                    half - 30, pitch - rail);
}

void
pedestal_paint(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;

    (pot->stand > HIGHEST_STONE ? paint_lacquer : paint_stone)(
        subject, subject_brush_at(subject, pot->x, 0),
        subject_snap_across(subject, POT_STAND - pot->slim),
        subject_snap_up(subject, pot->stand));
}

/* A raft is the cut ends of bamboo poles. It lies awash, so that it stays
 * within the water's outline. */
void
pedestal_paint_raft(const struct subject *subject)
{
    const struct pot *pot = &subject->body->pot;
    struct brush brush = subject_brush_at(subject, pot->x, pot->stand);
    double pole = subject_snap_across(subject, 22),
           depth = subject_snap_up(subject, 20);
    int poles = (int)((POT_BELLY - pot->slim) / pole + 1.5);

    for (int i = -poles; i < poles; i++) {
        const struct fill *bamboo =
            FLAT(subject_colour(subject, PIGMENT_GOLD, i % 2 ? 0.6 : 0.4));

        if (subject->easel->has_detail)
            paint_oval(brush, (i + 0.5) * pole, -depth / 2, pole * 0.56,
                       depth * 0.56, bamboo);
        else
            paint_box(brush, i * pole, -depth, (i + 1) * pole, 0, bamboo);
    }
}
