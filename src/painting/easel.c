#include "painting/easel.h"

/* Details need this many dots to a unit, as in a window of about 120 x 35. */
#define DETAIL_SCALE 0.145

struct easel
easel_for(struct surface *surface, const struct stage *stage)
{
    struct brush brush = brush_for_world(surface);
    struct point first = brush_from_samples(&brush, (struct point){0, 0});
    struct point last = brush_from_samples(
        &brush, (struct point){surface->width, surface->height});

    return (struct easel){brush,
                          stage,
                          light_of(&stage->view, surface->fitting.in_ink),
                          first.x,
                          last.y,
                          last.x,
                          first.y,
                          surface->viewport.scale >= DETAIL_SCALE,
                          surface->fitting.in_ink};
}
