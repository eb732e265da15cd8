#include "scenery/shape.h"

#include <math.h>

/* Settles a middle that lies exactly on an edge, alike on the left and right.
 */
#define NUDGE 0.1

static struct point
patch_size(const struct shape *shape)
{
    return (struct point){shape->dots.x / shape->viewport->scale,
                          shape->dots.y / shape->viewport->scale_up};
}

/* How far an edge must move out for the shape to be a patch thick there. */
static struct point
thickening(const struct shape *shape, int edge)
{
    struct point a = shape->corners[edge], size = patch_size(shape);
    struct point b = shape->corners[(edge + 1) % shape->count];
    double length = fmax(hypot(b.x - a.x, b.y - a.y), 1), thickness = 0;
    struct point out = {(a.y - b.y) / length, (b.x - a.x) / length};

    for (int i = 0; i < shape->count; i++)
        thickness = fmax(thickness, fabs((a.x - shape->corners[i].x) * out.x +
                                         (a.y - shape->corners[i].y) * out.y));

    double needed = fmax(fabs(out.x) * size.x, fabs(out.y) * size.y);
    double more = fmax(needed - thickness, 0) / 2;

    return (struct point){out.x * more, out.y * more};
}

struct shape
shape_of(const struct outline *outline, struct point origin, double shift,
         const struct viewport *viewport, struct point dots)
{
    struct shape exact = {outline->count, .origin = origin, dots, viewport};
    double width = patch_size(&exact).x;

    shift = round(shift / width) * width;
    exact.origin.x += shift;
    for (int i = 0; i < exact.count; i++) {
        exact.corners[i] = point_of(outline->corners[i]);
        exact.corners[i].x += shift;
    }

    struct shape shape = exact;

    for (int edge = 0; edge < shape.count; edge++) {
        struct point more = thickening(&exact, edge);

        for (int end = edge; end <= edge + 1; end++) {
            shape.corners[end % shape.count].x += more.x;
            shape.corners[end % shape.count].y += more.y;
        }
    }
    return shape;
}

static struct point
middle_of(const struct shape *shape, int col, int row)
{
    return viewport_world(shape->viewport,
                          (struct point){(col + 0.5) * shape->dots.x,
                                         (row + 0.5) * shape->dots.y});
}

static bool
holds(const struct shape *shape, double x, double y)
{
    struct point a = shape->corners[shape->count - 1];
    bool inside = false;

    x += x < shape->origin.x ? NUDGE : -NUDGE;
    y -= NUDGE / 10;
    for (int i = 0; i < shape->count; a = shape->corners[i++]) {
        struct point b = shape->corners[i];

        if ((a.y <= y) != (b.y <= y) &&
            x < a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

void
shape_each_patch(const struct shape *shape,
                 void (*visit)(const struct patch *patch, void *context),
                 void *context)
{
    struct point size = patch_size(shape);
    struct point first = {INFINITY, INFINITY}, last = {-INFINITY, -INFINITY};

    for (int i = 0; i < shape->count; i++) {
        struct point dot = viewport_dot(shape->viewport, shape->corners[i]);

        first = (struct point){fmin(first.x, dot.x), fmin(first.y, dot.y)};
        last = (struct point){fmax(last.x, dot.x), fmax(last.y, dot.y)};
    }
    for (int row = (int)fmax(first.y / shape->dots.y, 0);
         row * shape->dots.y <= last.y; row++) {
        for (int col = (int)fmax(first.x / shape->dots.x, 0);
             col * shape->dots.x <= last.x; col++) {
            struct point at = middle_of(shape, col, row);

            if (holds(shape, at.x, at.y))
                visit(&(struct patch){col, row, at.x - shape->origin.x,
                                      at.y - shape->origin.y, size,
                                      !holds(shape, at.x - size.x, at.y),
                                      !holds(shape, at.x + size.x, at.y),
                                      !holds(shape, at.x, at.y + size.y),
                                      !holds(shape, at.x, at.y - size.y)},
                      context);
        }
    }
}
