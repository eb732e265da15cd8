#include "painting/easel.h"

/* Details need this many dots to a unit, as in a window of about 120 x 35. */
#define DETAIL_SCALE 0.145

struct easel
easel_for(struct surface *surface, const struct tableau *tableau)
{
    struct brush brush = brush_for_world(surface);
    struct point first = brush_from_samples(&brush, (struct point){0, 0});
    struct point last = brush_from_samples(
        &brush, (struct point){surface->width, surface->height});

    return (struct easel){brush,
                          tableau,
                          light_of(&tableau->view, surface->fitting.in_ink),
                          first.x,
                          last.y,
                          last.x,
                          first.y,
                          surface->viewport.scale >= DETAIL_SCALE,
                          surface->fitting.in_ink};
}

struct easel
easel_outside(const struct easel *easel, struct point origin, double scale,
              double left, double right, double top)
{
    struct easel outside = *easel;

    outside.brush =
        brush_scaled(brush_at(easel->brush, origin.x, origin.y), scale, scale);
    outside.left = (left - origin.x) / scale;
    outside.right = (right - origin.x) / scale;
    outside.bottom = 0;
    outside.top = (top - origin.y) / scale;
    return outside;
}

struct point
easel_to_world(const struct easel *easel, struct point at)
{
    struct brush world = brush_for_world(easel->brush.surface);

    return brush_from_samples(&world, brush_to_samples(&easel->brush, at));
}

double
easel_loftiness(const struct easel *easel, double most)
{
    return CLAMP(easel->top / 1000, 1, most);
}
