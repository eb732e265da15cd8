#include "scenery/gaps.h"

#include <math.h>

/* A shorter cord would lie nearly flat in a wide swing. */
#define SHORTEST_CORD 360

bool
gap_on_floor(const struct field *field, int x, int half_width, int height)
{
    for (int i = 0; i < field->count; i++) {
        struct bounds bounds = body_bounds(&field->bodies[i]);

        if (bounds.bottom < height && bounds.left < x + half_width &&
            bounds.right > x - half_width)
            return false;
    }
    return true;
}

double
gap_for_cord(const struct field *field, struct point knot, double sky)
{
    double height = fmax(sky, knot.y + SHORTEST_CORD);

    for (int i = 0; i < field->count; i++) {
        const struct body *body = &field->bodies[i];
        struct bounds bounds = body_bounds(body);

        if (body->kind == BODY_GATE)
            bounds.bottom = body->prop.y + body->prop.radius;
        if (!body_swings(body) && body_is_solid(body) &&
            bounds.left <= knot.x && knot.x <= bounds.right &&
            bounds.bottom >= knot.y)
            height = fmin(height, bounds.bottom);
    }
    return height;
}
