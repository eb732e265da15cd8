#include "physics/field.h"

#include <stdlib.h>

struct field
field_with_pot(int x)
{
    return (struct field){.count = 1, .bodies = {{BODY_POT, .pot.x = x}}};
}

bool
field_add(struct field *field, struct body body)
{
    if (field->count == FIELD_MOST_BODIES)
        return false;
    field->bodies[field->count++] = body;
    return true;
}

bool
field_equal(const struct field *a, const struct field *b)
{
    if (a->count != b->count || a->wind != b->wind || a->step != b->step)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!body_equal(&a->bodies[i], &b->bodies[i]))
            return false;
    return true;
}

const struct pot *
field_nearest_pot(const struct field *field, fixed x)
{
    const struct pot *nearest = NULL;

    for (int i = 0; i < field->count; i++) {
        const struct pot *pot = &field->bodies[i].pot;

        if (field->bodies[i].kind == BODY_POT &&
            (nearest == NULL ||
             llabs(UNITS(pot->x) - x) < llabs(UNITS(nearest->x) - x)))
            nearest = pot;
    }
    return nearest;
}

int
field_ceiling(const struct field *field)
{
    int lowest = 0;

    for (int i = 0; i < field->count; i++) {
        const struct body *body = &field->bodies[i];

        if (body->kind == BODY_RAFTERS &&
            (lowest == 0 || body->rafters_height < lowest))
            lowest = body->rafters_height;
    }
    return lowest;
}

bool
field_first_crossing(const struct field *field, int flight_step,
                     struct vec from, struct vec to, struct crossing *crossing)
{
    bool found = false;

    for (int i = 0; i < field->count; i++) {
        const struct body *body = &field->bodies[i];
        struct crossing met;

        if ((body->swing.period != 0 || body_is_near(body, from, to)) &&
            body_first_crossing(body, field->step + flight_step, from, to,
                                &met) &&
            (!found || met.parts < crossing->parts)) {
            *crossing = met;
            crossing->body = i;
            found = true;
        }
    }
    return found;
}
