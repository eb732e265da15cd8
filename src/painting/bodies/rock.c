/* TEMPORARY: flat outlines, until these have painters of their own. */
#include "painting/bodies/painters.h"

static void
paint_outlines(const struct subject *subject)
{
    const struct body_type *type = body_types[subject->body->kind];

    for (int part = 0; type->outlines[part] != NULL; part++) {
        struct outline outline = type->outlines[part](&subject->body->prop);
        struct point corners[OUTLINE_MOST_POINTS];

        for (int i = 0; i < outline.count; i++)
            corners[i] = point_of(outline.corners[i]);
        paint_polygon(subject->brush, corners, outline.count,
                      FLAT(subject->body->kind == BODY_WATER    ? 0x205090
                           : subject->body->kind == BODY_TURTLE ? 0x40a040
                                                                : 0x405048));
    }
}

const struct body_painter ledge_painter = {.paint = paint_outlines};
const struct body_painter crag_painter = {.paint = paint_outlines};
const struct body_painter overhang_painter = {.paint = paint_outlines};
const struct body_painter arch_painter = {.paint = paint_outlines};
const struct body_painter water_painter = {.paint = paint_outlines};
const struct body_painter turtle_painter = {.paint = paint_outlines};
