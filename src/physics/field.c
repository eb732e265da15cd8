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
    if (a->count != b->count || a->wind != b->wind ||
        a->fine_way != b->fine_way || !swing_equal(a->gust, b->gust))
        return false;
    for (int i = 0; i < a->count; i++)
        if (!body_equal(&a->bodies[i], &b->bodies[i]))
            return false;
    return true;
}

static const struct body *
nearest_pot(const struct field *field, fixed x, bool decoys_too)
{
    const struct body *nearest = NULL;

    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        if (body->kind == BODY_POT && (decoys_too || !body->pot.decoy) &&
            (nearest == NULL ||
             llabs(UNITS(body->pot.x) - x) < llabs(UNITS(nearest->pot.x) - x)))
            nearest = body;
    return nearest;
}

const struct pot *
field_nearest_pot(const struct field *field, fixed x)
{
    const struct body *nearest = nearest_pot(field, x, true);

    return nearest != NULL ? &nearest->pot : NULL;
}

const struct body *
field_nearest_target(const struct field *field, fixed x)
{
    return nearest_pot(field, x, false);
}

bool
field_has_ears(const struct field *field)
{
    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++)
        if (body->kind == BODY_POT && !body->pot.decoy && !body->pot.earless)
            return true;
    return false;
}

unsigned
field_bodies_of(const struct field *field, enum body_kind kind)
{
    unsigned found = 0;

    for (int i = 0; i < field->count; i++)
        found |= (unsigned)(field->bodies[i].kind == kind) << i;
    return found;
}

int
field_wind_at(const struct field *field, int step)
{
    if (field->gust.period == 0)
        return field->wind;
    return field->wind +
           (int)fixed_scale(swing_at(field->gust, step), 1, FIXED_ONE);
}

int
field_period(const struct field *field)
{
    int period = field->gust.period;

    for (int i = 0; i < field->count; i++)
        period = GREATER(period, field->bodies[i].swing.period);
    return period;
}

struct field
field_at(const struct field *field, int step)
{
    struct field moved = *field;
    int period = field_period(field);

    moved.step = period > 0 ? (step % period + period) % period : 0;
    return moved;
}

int
field_footing(const struct field *field)
{
    int highest = 0;

    for (int i = 0; i < field->count; i++)
        if (field->bodies[i].kind == BODY_LEDGE)
            highest = GREATER(highest, field->bodies[i].prop.y);
    return highest;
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

        if (body_first_crossing(body, field->step + flight_step, from, to,
                                &met) &&
            (!found || met.parts < crossing->parts)) {
            *crossing = met;
            crossing->body = i;
            found = true;
        }
    }
    return found;
}

unsigned
field_threaded(const struct field *field, int flight_step, struct vec from,
               struct vec to)
{
    unsigned threaded = 0;

    for (int i = 0; i < field->count; i++)
        if (body_types[field->bodies[i].kind]->threading != THREADED_NEVER &&
            body_is_threaded(&field->bodies[i], field->step + flight_step, from,
                             to))
            threaded |= 1U << i;
    return threaded;
}
