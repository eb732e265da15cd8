#include "painting/bodies.h"

void
bodies_prepare_background(const struct easel *easel)
{
    (void)easel;
}

void
body_paint(const struct easel *easel, const struct body *body,
           struct body_state state)
{
    const struct body_type *type = body_types[body->kind];
    struct brush brush =
        brush_as(brush_at(easel->brush, state.shift, 0),
                 body->kind == BODY_POT ? ROLE_POT : ROLE_SOLID);
    struct point corners[2 * POT_PROFILE_POINTS];

    for (int i = 0; type->outlines[i] != NULL; i++) {
        struct outline outline = type->outlines[i](&body->prop);

        for (int j = 0; j < outline.count; j++)
            corners[j] = point_of(outline.corners[j]);
        paint_polygon(brush, corners, outline.count, FLAT(0xa03020));
    }
    if (body->kind != BODY_POT)
        return;
    for (int i = 0; i < POT_PROFILE_POINTS; i++) {
        struct pot_point corner = pot_corner(&body->pot, i);

        corners[i] = (struct point){-corner.out, corner.up};
        corners[COUNT(corners) - 1 - i] = (struct point){corner.out, corner.up};
    }
    paint_polygon(brush_at(brush, body->pot.x, body->pot.stand), corners,
                  COUNT(corners),
                  ACROSS(-110, 110, 0x6a4a1c, 0xe8c878, 0x7a5620, 0x2c2010));
}
