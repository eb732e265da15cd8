#include "painting/people.h"

void
people_paint(const struct easel *easel)
{
    struct brush brush =
        brush_as(brush_at(easel->brush, 140, 0), ROLE_COLOURED);

    paint_polygon(brush, POINTS({-70, 0}, {-25, 280}, {25, 280}, {60, 0}),
                  ACROSS(-60, 60, 0x902020, 0xd85030));
    paint_oval(brush, 5, 310, 28, 32, FLAT(0xecc49c));
}

void
people_paint_arm(const struct easel *easel, struct point hand)
{
    paint_stroke(brush_as(easel->brush, ROLE_COLOURED),
                 POINTS({150, 260}, hand), 40, 20, FLAT(0xd85030));
}
