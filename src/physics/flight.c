#include "physics/flight.h"

#include <math.h>
#include <stdlib.h>

#include "base/translate.h"

#define RESTING_SPEED (FIXED_ONE / 4)
#define BOUNCE_CLEARANCE (FIXED_ONE / 100)

/* How much speed a bounce keeps, in per cent: across the edge, and along it. */
static const struct {
    int spring, slide;
} rebounds[MATERIALS] = {
    [MATERIAL_LIP] = {32, 60},  [MATERIAL_BEAD] = {62, 60},
    [MATERIAL_BODY] = {32, 60}, [MATERIAL_GONG] = {85, 90},
    [MATERIAL_DRUM] = {95, 85}, [MATERIAL_SHELL] = {100, 85},
};

const struct quantity angle_quantity = {N_("angle"), 1, 0, RIGHT_ANGLE_TENTHS};
const struct quantity power_quantity = {N_("power"), 2, 0, FULL_POWER};

struct vec
flight_hand(const struct field *field)
{
    return (struct vec){UNITS(HAND_X), UNITS(HAND_Y + field_footing(field))};
}

struct flight
flight_launch(struct launch launch, const struct field *field)
{
    struct vec hand = flight_hand(field);

    return (struct flight){
        .centre = hand,
        .tip = vec_add(hand,
                       vec_polar(UNITS(ARROW_LENGTH / 2), launch.angle_tenths)),
        .velocity = vec_polar(UNITS(launch.power_hundredths) / 100,
                              launch.angle_tenths),
    };
}

static void
finish(struct flight *flight, enum fate fate, struct vec end)
{
    flight->fate = fate;
    flight->end = end;
}

/* After a bounce the shaft stops turning, or the tip would jump a length. */
static void
move(struct flight *flight, const struct field *field)
{
    struct vec ahead = vec_sub(flight->tip, flight->centre);

    flight->velocity.y -= GRAVITY;
    flight->velocity.x += field_wind_at(field, field->step + flight->steps);
    flight->centre = vec_add(flight->centre, flight->velocity);
    if (flight->bounces + flight->course.banks == 0 &&
        (flight->velocity.x || flight->velocity.y))
        ahead = vec_resize(flight->velocity, UNITS(ARROW_LENGTH / 2));
    flight->tip = vec_add(flight->centre, ahead);
}

static void
bounce(struct flight *flight, const struct field *field, struct vec from,
       const struct crossing *crossing)
{
    enum material material = crossing->edge.material;
    struct vec normal = edge_normal(&crossing->edge);
    struct vec closing = vec_sub(flight->velocity, crossing->edge_velocity);
    int64_t inward = closing.x * normal.x + closing.y * normal.y;
    fixed impact = llabs(fixed_scale(inward, 1, FIXED_ONE));
    fixed rebound = fixed_scale(impact, rebounds[material].spring, 100);
    struct vec along = vec_sub(
        closing, vec_scale(normal, inward, (int64_t)FIXED_ONE * FIXED_ONE));
    struct vec clear =
        vec_add(crossing->at, vec_scale(normal, BOUNCE_CLEARANCE, FIXED_ONE));
    struct vec leaving =
        vec_add(vec_scale(along, rebounds[material].slide, 100),
                vec_scale(normal, rebound, FIXED_ONE));
    struct crossing other;

    /* In a tight corner, stepping clear of one edge could cross the next. */
    if (field_first_crossing(field, flight->steps, from, clear, &other))
        clear = vec_add(from, crossing->edge_velocity);
    flight->centre = vec_add(flight->centre, vec_sub(clear, flight->tip));
    flight->tip = clear;
    flight->velocity = vec_add(leaving, crossing->edge_velocity);
    if (material == MATERIAL_GONG || material == MATERIAL_DRUM ||
        material == MATERIAL_SHELL) {
        flight->course.banks++;
    } else if (flight->bounces++ == 0) {
        flight->first_bounce = *crossing;
        flight->first_bounce_step = flight->steps;
    }
    if (normal.y > 0 && vec_length(leaving) < RESTING_SPEED)
        finish(flight, FATE_RESTING, clear);
}

static struct vec
at_height(struct vec from, struct vec to, fixed y)
{
    return vec_between(from, to, llabs(y - from.y), llabs(to.y - from.y));
}

static bool
may_be_caught(const struct flight *flight)
{
    return flight->bounces == 1 &&
           flight->first_bounce.edge.material == MATERIAL_BEAD;
}

static bool
sprang_clear(const struct flight *flight, const struct field *field)
{
    const struct body *body = &field->bodies[flight->first_bounce.body];

    return may_be_caught(flight) &&
           flight->tip.x < UNITS(body->pot.x - pot_half_width(&body->pot)) +
                               body_shift(body, field->step + flight->steps).x;
}

static void
check_borders(struct flight *flight, const struct field *field, struct vec from)
{
    struct vec tip = flight->tip;
    fixed ceiling = UNITS(field_ceiling(field));

    if (ceiling > 0 && tip.y >= ceiling)
        finish(flight, FATE_RAFTERS, at_height(from, tip, ceiling));
    else if (tip.y < 0)
        finish(flight, FATE_FLOOR, at_height(from, tip, 0));
    else if (tip.y > UNITS(WORLD_HEIGHT) || tip.x < 0 ||
             tip.x > UNITS(WORLD_WIDTH))
        finish(flight, FATE_OUT, tip);
    else if (sprang_clear(flight, field))
        finish(flight, FATE_CAUGHT, tip);
}

static void
meet_edge(struct flight *flight, const struct field *field, struct vec from,
          const struct crossing *crossing)
{
    static const enum fate fates[MATERIALS] = {[MATERIAL_MOUTH] = FATE_POT,
                                               [MATERIAL_EAR] = FATE_EAR,
                                               [MATERIAL_SOFT] = FATE_STUCK,
                                               [MATERIAL_WATER] = FATE_SUNK};
    const struct body *body = &field->bodies[crossing->body];
    enum fate fate = fates[crossing->edge.material];

    if (fate == FATE_FLYING) {
        bounce(flight, field, from, crossing);
        return;
    }
    flight->course.body = crossing->body;
    finish(flight,
           body->kind == BODY_POT && body->pot.decoy ? FATE_DECOY : fate,
           crossing->at);
}

void
flight_step(struct flight *flight, const struct field *field)
{
    struct vec from = flight->tip;
    struct crossing crossing;

    if (flight->fate != FATE_FLYING)
        return;
    flight->steps++;
    move(flight, field);

    if (!field_first_crossing(field, flight->steps, from, flight->tip,
                              &crossing))
        check_borders(flight, field, from);
    else
        meet_edge(flight, field, from, &crossing);
    flight->course.threaded |=
        field_threaded(field, flight->steps, from,
                       flight->fate == FATE_FLYING ? flight->tip : flight->end);
    if (flight->fate == FATE_FLYING && flight->steps == LONGEST_FLIGHT_STEPS)
        finish(flight, FATE_RESTING, flight->tip);
}

/* This estimate may only decide whether a step needs working out exactly. */
static struct vec
rough_tip(struct vec centre, struct vec velocity)
{
    double stretch =
        ARROW_LENGTH / 2.0 * FIXED_ONE /
        sqrt((double)(velocity.x * velocity.x + velocity.y * velocity.y));

    return (struct vec){centre.x + (fixed)((double)velocity.x * stretch),
                        centre.y + (fixed)((double)velocity.y * stretch)};
}

/* Whether a move clears everything by a unit, far above rough_tip()'s error. */
static bool
is_in_the_open(struct vec from, struct vec to, const struct bounds *bounds,
               int count)
{
    struct vec low = {LESSER(from.x, to.x) - FIXED_ONE,
                      LESSER(from.y, to.y) - FIXED_ONE};
    struct vec high = {GREATER(from.x, to.x) + FIXED_ONE,
                       GREATER(from.y, to.y) + FIXED_ONE};
    bool open = low.x > 0 && low.y > 0 && high.x < UNITS(WORLD_WIDTH) &&
                high.y < UNITS(WORLD_HEIGHT);

    for (const struct bounds *body = bounds; open && body < bounds + count;
         body++)
        open = high.x < UNITS(body->left) || low.x > UNITS(body->right) ||
               high.y < UNITS(body->bottom) || low.y > UNITS(body->top);
    return open;
}

/*
 * Takes the steps in which nothing can happen, without finding the exact tip.
 */
static void
skip_open_air(struct flight *flight, const struct field *field,
              const struct bounds *bounds)
{
    bool turns = flight->bounces + flight->course.banks == 0;
    int first_step = flight->steps;
    struct vec tip = flight->tip;

    while (flight->steps + 1 < LONGEST_FLIGHT_STEPS && !may_be_caught(flight)) {
        struct vec velocity = {
            flight->velocity.x +
                field_wind_at(field, field->step + flight->steps + 1),
            flight->velocity.y - GRAVITY};
        struct vec centre = vec_add(flight->centre, velocity);

        if (llabs(velocity.x) + llabs(velocity.y) < RESTING_SPEED)
            break;

        struct vec next =
            turns ? rough_tip(centre, velocity) : vec_add(tip, velocity);

        if (!is_in_the_open(tip, next, bounds, field->count))
            break;
        flight->velocity = velocity;
        flight->centre = centre;
        flight->steps++;
        tip = next;
    }
    if (flight->steps > first_step)
        flight->tip =
            turns ? vec_add(flight->centre, vec_resize(flight->velocity,
                                                       UNITS(ARROW_LENGTH / 2)))
                  : tip;
}

struct flight
flight_throw(struct launch launch, const struct field *field)
{
    struct flight flight = flight_launch(launch, field);
    struct bounds bounds[FIELD_MOST_BODIES];

    for (int i = 0; i < field->count; i++)
        bounds[i] = body_bounds(&field->bodies[i]);
    while (flight.fate == FATE_FLYING) {
        skip_open_air(&flight, field, bounds);
        flight_step(&flight, field);
    }
    return flight;
}
