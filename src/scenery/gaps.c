#include "scenery/gaps.h"

#include <math.h>
#include <stddef.h>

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

const struct body *
gap_ground_under(const struct field *field, struct point at)
{
    const struct body *highest = NULL;

    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++) {
        const struct prop *top = &body->prop;
        bool covers =
            body->kind == BODY_LEDGE
                ? at.x <= LEDGE_BRINK
                : (body->kind == BODY_CRAG || body->kind == BODY_WATER) &&
                      fabs(at.x - top->x) <= top->radius;

        if (covers && top->y <= at.y &&
            (highest == NULL || top->y > highest->prop.y))
            highest = body;
    }
    return highest;
}

double
gap_ground_height(const struct field *field, struct point at)
{
    const struct body *ground = gap_ground_under(field, at);

    return ground != NULL ? ground->prop.y : 0;
}

bool
gap_pot_is_afloat(const struct field *field, const struct pot *pot)
{
    const struct body *ground =
        gap_ground_under(field, (struct point){pot->x, pot->stand});

    return pot->perched && ground != NULL && ground->kind == BODY_WATER;
}

bool
gap_hangs_from_sky(const struct field *field, const struct body *body,
                   double *x)
{
    struct bounds bounds = body_bounds(body);
    bool hangs = body->kind == BODY_POT
                     ? body->pot.hung
                     : body->kind == BODY_GONG || body->kind == BODY_CANOPY ||
                           body->kind == BODY_LANTERN ||
                           body->kind == BODY_RING;

    *x = (bounds.left + bounds.right) / 2.0;
    return hangs &&
           gap_for_cord(field, (struct point){*x, bounds.top}, FAR) == FAR;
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
