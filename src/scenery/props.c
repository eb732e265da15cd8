#include "scenery/props.h"

#include "view/stroke.h"

static int
edges_of(const struct body *body, struct edge *edges)
{
    struct outline ring = ring_outline(&body->prop);

    return body->kind == BODY_RING ? outline_edges(&ring, edges)
                                   : body_edges(body, edges);
}

void
prop_paint(struct surface *paint, const struct body *body, double shift,
           bool taken)
{
    struct edge edges[BODY_MOST_EDGES];

    for (int i = edges_of(body, edges) - 1; i >= 0; i--) {
        struct point a = point_of(edges[i].from), b = point_of(edges[i].to);

        paint_line(paint, (struct point){a.x + shift, a.y},
                   (struct point){b.x + shift, b.y},
                   taken ? INK_GOLD : INK_SILK);
    }
}

void
prop_outline(struct canvas *canvas, const struct body *body, double shift,
             bool taken)
{
    struct edge edges[BODY_MOST_EDGES];

    for (int i = edges_of(body, edges) - 1; i >= 0; i--) {
        struct point a = point_of(edges[i].from), b = point_of(edges[i].to);

        stroke_line(canvas, (struct point){a.x + shift, a.y},
                    (struct point){b.x + shift, b.y},
                    taken ? INK_GOLD : INK_SILK);
    }
}
