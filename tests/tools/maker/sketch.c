#include "tools/maker/sketch.h"

#include <stdlib.h>
#include <string.h>

#include "physics/trajectory.h"
#include "rules/scene.h"
#include "tools/windows.h"

#define WATER_LEVEL 40
#define HIGHEST_THING 730 /* the HUD covers the sky above this */
#define NEAREST_POT 560
#define NARROWEST_MOUTH 40
#define WIDEST_MOUTH 140
/* A route through a ring or an arch leaves the hand at least this far from the
 * plain one, in tenths of a degree. */
#define ANGLES_APART 140

struct route {
    int angle, step; /* the step is the meter's */
    struct trajectory path;
};

struct sketch {
    const struct plan *plan;
    struct rng *rng;
    struct field field;
    struct route routes[CALLS];
    struct body *pot;   /* the one that the fine way ends in */
    struct body *prize; /* a ring, a gong or a turtle, or else the pot */
};

struct span {
    int low, high;
};

/* No expression may roll twice, as compilers would differ on the order. */
static int
roll(struct sketch *sketch, int least, int most, int every)
{
    return least + every * rng_between(sketch->rng, 0,
                                       GREATER(most - least, 0) / every);
}

static bool
has(const struct sketch *sketch, unsigned ideas)
{
    return (sketch->plan->ideas & ideas) != 0;
}

static int
tens(int value)
{
    return (value + 5) / 10 * 10;
}

/* No plan has more bodies than a field holds. */
static struct body *
add(struct sketch *sketch, enum body_kind kind, int x, int y, int radius)
{
    struct field *field = &sketch->field;

    field_add(field, (struct body){
                         kind, .prop = {tens(x), tens(y), .radius = radius}});
    return &field->bodies[field->count - 1];
}

static struct pot_point
tip_at(const struct route *route, int step)
{
    struct vec tip = trajectory_tip(&route->path, step);

    return (struct pot_point){(int)(tip.x / FIXED_ONE),
                              (int)(tip.y / FIXED_ONE)};
}

static void
trace(struct sketch *sketch, struct route *route)
{
    trajectory_compute(
        &route->path,
        (struct launch){route->angle, meter_power(&rules3.meter, route->step)},
        &sketch->field);
}

/* To stop every throw at 45 degrees, a hurdle must be under a steep route, and
 * a roof over a flat one. */
static int
roll_angle(struct sketch *sketch)
{
    bool forbids_45 = sketch->plan->forbids_45;

    return roll(sketch, forbids_45 && has(sketch, HURDLES) ? 540 : LOWEST_ANGLE,
                forbids_45 && has(sketch, ROOFS) ? 340 : HIGHEST_ANGLE,
                ANGLE_EVERY);
}

static void
throw_anywhere(struct sketch *sketch, struct route *route)
{
    route->angle = roll_angle(sketch);
    route->step = roll(sketch, FIRST_STEP + 10, LAST_STEP - 3, 1);
    trace(sketch, route);
}

/* Finds a route straight into the pot, at some other angle than `other`'s. */
static bool
throw_at_pot(struct sketch *sketch, struct route *route,
             const struct route *other, int apart)
{
    route->angle = roll_angle(sketch);
    if (abs(route->angle - other->angle) < apart)
        return false;

    struct band band = band_at_least(&sketch->field, &rules3.meter,
                                     route->angle, goal_of(FATE_POT), 4);

    if (band.steps == 0 || band.first + band.steps > LAST_STEP)
        return false;
    route->step = band.first + band.steps / 2;
    trace(sketch, route);
    return route->path.end.course.banks == 0;
}

/* Returns the x at which a route falls steeply through a height, after its bank
 * if it has one, or else 0. */
static int
falls_through(const struct route *route, int y)
{
    for (int step = 1; step <= route->path.end.steps; step++) {
        struct pot_point from = tip_at(route, step - 1),
                         to = tip_at(route, step);

        if (from.up > y && to.up <= y &&
            (route->path.end.course.banks == 0 ||
             route->path.steps[step].since_bank > 0))
            return 3 * (from.up - to.up) >= 2 * abs(to.out - from.out)
                       ? tens((from.out + to.out) / 2)
                       : 0;
    }
    return 0;
}

/* The heights between which a route passes near an x. If it does not come
 * there, `low` is above `high`. */
static struct span
heights_of(const struct route *route, int x, int reach)
{
    struct span span = {WORLD_HEIGHT, 0};

    for (int step = 0; step <= route->path.end.steps; step++) {
        struct pot_point tip = tip_at(route, step);

        if (abs(tip.out - x) <= reach)
            span = (struct span){LESSER(span.low, tip.up),
                                 GREATER(span.high, tip.up)};
    }
    return span;
}

static struct span
heights_of_both(const struct sketch *sketch, int x, int reach)
{
    struct span plain = heights_of(&sketch->routes[CALL_PLAIN], x, reach);
    struct span fine = heights_of(&sketch->routes[CALL_FINE], x, reach);

    return (struct span){LESSER(plain.low, fine.low),
                         GREATER(plain.high, fine.high)};
}

/* A lake begins under the thrower's ledge, and runs past the world's edge. */
static void
lay_ground(struct sketch *sketch)
{
    if (has(sketch, HIGH_THROWER))
        add(sketch, BODY_LEDGE, 0, roll(sketch, 160, 340, 20), 0);
    else if (has(sketch, LAKE))
        add(sketch, BODY_LEDGE, 0, roll(sketch, 60, 100, 20), 0);
    if (has(sketch, LAKE))
        add(sketch, BODY_WATER, WATER_LEFTMOST + 700, WATER_LEVEL, 700);
    if (has(sketch, WIND)) {
        sketch->field.wind = WIND_STEP * roll(sketch, 20, 60, 5);
        sketch->field.wind *= roll(sketch, -1, 1, 2);
    }
}

/* Puts a pot where the route comes down. `perch` is a set of ideas. */
static bool
catch_route(struct sketch *sketch, struct route *route, unsigned perch)
{
    struct pot pot = {.slim = -5, .bead = true, .earless = true};

    pot.squat = roll(sketch, perch ? 60 : 0, 120, 20);
    pot.perched = perch & (ON_CRAG | ON_CLIFF) || has(sketch, LAKE);
    if (perch & (ON_CRAG | ON_CLIFF))
        pot.stand = roll(sketch, 100, 400, 20);
    else if (perch & ON_PEDESTAL)
        pot.stand = roll(sketch, 80, 280, 20);
    else if (has(sketch, LAKE))
        pot.stand = WATER_LEVEL;
    else if (has(sketch, SWINGING) && sketch->plan->prize <= FAR_POT)
        pot.stand = roll(sketch, 0, 1, 1) ? roll(sketch, 60, 220, 20) : 0;
    pot.x = falls_through(route, pot_rim_height(&pot));
    if (pot.x < NEAREST_POT)
        return false;
    sketch->prize = sketch->pot = add(sketch, BODY_POT, 0, 0, 0);
    sketch->pot->pot = pot;
    return true;
}

/* Widens the newest pot until the route has this window. */
static bool
size_mouth(struct sketch *sketch, struct route *route, int window)
{
    struct goal goal = goal_of(FATE_POT);

    for (int mouth = NARROWEST_MOUTH; mouth <= WIDEST_MOUTH; mouth += 4) {
        sketch->pot->pot.slim = POT_MOUTH - mouth / 2;

        struct flight flight = band_flight(&sketch->field, &rules3.meter,
                                           route->angle, route->step);

        if (flight.fate == FATE_POT &&
            band_around(&sketch->field, &rules3.meter, route->angle, goal,
                        route->step)
                    .steps >= window) {
            trace(sketch, route);
            return true;
        }
        if (flight.fate != FATE_POT && mouth > 2 * NARROWEST_MOUTH)
            break;
    }
    return false;
}

static void
support_pot(struct sketch *sketch, unsigned perch)
{
    const struct pot *pot = &sketch->pot->pot;
    int half = tens(POT_RIM - pot->slim + roll(sketch, 0, 50, 10));
    int cliff_half = tens((WORLD_WIDTH + 40 - pot->x + half) / 2);

    if (perch & ON_CRAG)
        add(sketch, BODY_CRAG, pot->x, pot->stand, half);
    else if (perch & ON_CLIFF)
        add(sketch, BODY_CRAG, pot->x - half + cliff_half, pot->stand,
            cliff_half);
}

/* Some other angle is usually a step more forgiving than the one traced. */
static int
window_to_trace(struct sketch *sketch, enum call call)
{
    return sketch->plan->windows[call] - roll(sketch, 0, 1, 1);
}

static bool
add_pot_on_new_route(struct sketch *sketch, enum call call, unsigned perch)
{
    struct route *route = &sketch->routes[call];
    int nearest = sketch->pot != NULL ? sketch->pot->pot.x + 280 : 0;

    throw_anywhere(sketch, route);
    if (!catch_route(sketch, route, perch) || sketch->pot->pot.x < nearest ||
        !size_mouth(sketch, route, window_to_trace(sketch, call)))
        return false;
    support_pot(sketch, perch);
    return true;
}

static unsigned
perch_of(const struct sketch *sketch)
{
    return sketch->plan->ideas & PERCHES;
}

static bool
sketch_ears(struct sketch *sketch)
{
    const int *windows = sketch->plan->windows;

    if (!add_pot_on_new_route(sketch, CALL_PLAIN, perch_of(sketch)))
        return false;

    struct pot *pot = &sketch->pot->pot;
    int ears = (POT_MOUTH - pot->slim) * (2 * windows[CALL_FINE] - 1) /
               windows[CALL_PLAIN];

    pot->earless = false;
    pot->flare = GREATER(ears / 2 * 2 - POT_EAR_WIDTH, 0);
    sketch->routes[CALL_FINE] = sketch->routes[CALL_PLAIN];
    return true;
}

static bool
sketch_far_pot(struct sketch *sketch)
{
    unsigned perch = perch_of(sketch);
    unsigned near_perch = roll(sketch, 0, 1, 1) ? perch & ~ON_CLIFF : 0;

    if (!add_pot_on_new_route(sketch, CALL_PLAIN, near_perch))
        return false;

    struct field near_only = sketch->field;
    struct body *near_pot = sketch->pot;

    for (int tries = 0; tries < 6; tries++) {
        if (add_pot_on_new_route(sketch, CALL_FINE, perch))
            return true;
        sketch->field = near_only;
        sketch->pot = near_pot;
    }
    return false;
}

/* A ring or an arch stands on a second route, well clear of the first. */
static bool
sketch_hoop(struct sketch *sketch)
{
    struct route *plain = &sketch->routes[CALL_PLAIN];
    struct route *fine = &sketch->routes[CALL_FINE];

    if (!add_pot_on_new_route(sketch, CALL_PLAIN, perch_of(sketch)) ||
        !throw_at_pot(sketch, fine, plain, ANGLES_APART))
        return false;

    int x = roll(sketch, 480, sketch->pot->pot.x - 160, 10);
    int y = heights_of(fine, x, 10).low, radius = roll(sketch, 60, 90, 10);
    struct span other = heights_of(plain, x, ARCH_HALF_WIDTH);

    if (sketch->plan->prize == ARCH) {
        add(sketch, BODY_ARCH, x, y, radius);
        return other.low > y + radius + ARCH_LINTEL + 20;
    }
    sketch->prize = add(sketch, BODY_RING, x, y, 0);
    return other.low > y + 2 * RING_RADIUS || other.high < y - 2 * RING_RADIUS;
}

static struct body *
add_bank(struct sketch *sketch, const struct route *route)
{
    int radius = roll(sketch, 70, 110, 10), y = roll(sketch, 80, 200, 20);

    if (sketch->plan->prize == DRUM)
        return add(sketch, BODY_DRUM, falls_through(route, y), y, radius);
    if (sketch->plan->prize == TURTLE)
        return add(sketch, BODY_TURTLE,
                   falls_through(route, WATER_LEVEL + TURTLE_HEIGHT),
                   WATER_LEVEL, radius + 20);

    struct pot_point tip =
        tip_at(route, roll(sketch, 20, route->path.end.steps, 1));
    struct body *gong = add(sketch, BODY_GONG, tip.out, tip.up, radius);

    gong->prop.tilt = roll(sketch, 0, 170, 10);
    return gong;
}

/* The bank comes first, and the pot goes where the rebound comes down. */
static bool
sketch_bank(struct sketch *sketch)
{
    struct route *plain = &sketch->routes[CALL_PLAIN];
    struct route *fine = &sketch->routes[CALL_FINE];

    throw_anywhere(sketch, fine);

    struct body *bank = add_bank(sketch, fine);

    if (bank->prop.x < 500 || body_bounds(bank).bottom < 0)
        return false;
    trace(sketch, fine);
    if (fine->path.end.course.banks == 0 ||
        !catch_route(sketch, fine, perch_of(sketch)) ||
        !throw_at_pot(sketch, plain, fine, 0) ||
        !size_mouth(sketch, plain, window_to_trace(sketch, CALL_PLAIN)))
        return false;
    support_pot(sketch, perch_of(sketch));
    trace(sketch, fine);
    sketch->prize = bank;
    return fine->path.end.fate == FATE_POT;
}

/* It stands just under the routes, and high enough to stop a flat throw. */
static bool
add_hurdle(struct sketch *sketch, enum body_kind kind, int x)
{
    int radius = kind == BODY_CRAG ? roll(sketch, 20, 70, 10) : 0;
    int top = heights_of_both(sketch, x, radius ? radius + 20 : 70).low -
              roll(sketch, 40, 80, 10);

    add(sketch, kind, x, top, radius);
    return top >= GREATER(field_footing(&sketch->field) / 2 + HAND_Y + 40,
                          pot_rim_height(&sketch->pot->pot) - 60);
}

/* It hangs just over the routes, and low enough to stop a lob. */
static bool
add_roof(struct sketch *sketch, enum body_kind kind, int x)
{
    int radius = roll(sketch, kind == BODY_CANOPY ? 100 : 40, 180, 20);
    int y =
        heights_of_both(sketch, x, radius + 20).high + roll(sketch, 30, 70, 10);

    add(sketch, kind, x, y, radius);
    return y <= 640;
}

static bool
add_rafters(struct sketch *sketch)
{
    int y = heights_of_both(sketch, 0, WORLD_WIDTH).high + 50;

    add(sketch, BODY_RAFTERS, 0, 0, 0)->rafters_height = tens(y);
    return y <= 660;
}

static bool
add_opening(struct sketch *sketch, enum body_kind kind, int x)
{
    struct span span = heights_of_both(sketch, x, ARCH_HALF_WIDTH);
    int radius = tens((span.high - span.low) / 2 + roll(sketch, 50, 80, 10));
    int y = (span.low + span.high) / 2;

    add(sketch, kind, x, y, radius);
    return radius <= 130 && y + radius <= HIGHEST_THING;
}

/* It swings across the plain route at one end of its swing. */
static bool
add_lantern(struct sketch *sketch, int x)
{
    int reach = roll(sketch, 100, 180, 20), side = roll(sketch, -1, 1, 2);
    struct span span = heights_of(&sketch->routes[CALL_PLAIN], x, 10);

    add(sketch, BODY_LANTERN, x + side * reach, span.low, 0)->swing.reach =
        reach;
    return span.low <= span.high;
}

static bool
add_obstacle(struct sketch *sketch)
{
    int x = roll(sketch, 480, sketch->pot->pot.x, 10);

    if (has(sketch, HURDLES))
        return add_hurdle(sketch,
                          has(sketch, OVER_CRAG) ? BODY_CRAG : BODY_SCREEN, x);
    if (has(sketch, ROOFS))
        return add_roof(
            sketch, has(sketch, UNDER_ROCK) ? BODY_OVERHANG : BODY_CANOPY, x);
    if (has(sketch, THROUGH_GATE | THROUGH_ARCH))
        return add_opening(
            sketch, has(sketch, THROUGH_GATE) ? BODY_GATE : BODY_ARCH, x);
    if (has(sketch, THROUGH_GAP))
        return add_hurdle(sketch, BODY_CRAG, x) &&
               add_roof(sketch, BODY_OVERHANG, x + roll(sketch, -60, 200, 20));
    if (has(sketch, PAST_LANTERN))
        return add_lantern(sketch, x);
    return !has(sketch, UNDER_RAFTERS) || add_rafters(sketch);
}

/* What stands on the ground cannot swing. */
static bool
set_in_motion(struct sketch *sketch)
{
    struct body *body = sketch->prize;

    if (has(sketch, GUSTS))
        sketch->field.gust.reach = WIND_STEP * roll(sketch, 15, 35, 5);
    if (!has(sketch, SWINGING))
        return true;
    if (body->kind == BODY_DRUM ||
        (body->kind == BODY_POT && (perch_of(sketch) || body->pot.stand == 0)))
        return false;
    body->swing.reach = roll(sketch, 40, 100, 10);
    if (body->kind == BODY_POT)
        body->pot.hung = !body->pot.perched;
    return true;
}

/* What hangs also takes up the air above it, for its cords. */
static struct bounds
room_for(const struct body *body)
{
    struct bounds room = body_bounds(body);

    if (body->kind == BODY_RING || body->kind == BODY_GONG ||
        body->kind == BODY_LANTERN || body->kind == BODY_CANOPY ||
        (body->kind == BODY_POT && body->pot.hung)) {
        room.top = GATE_TOP;
        room.bottom -= 40;
    }
    return room;
}

static bool
crowds(const struct body *a, const struct body *b)
{
    struct bounds p = room_for(a), q = room_for(b);

    if (a->kind == BODY_WATER || b->kind == BODY_WATER ||
        b->kind == BODY_RAFTERS)
        return false;
    /* The roots of two crags may run together. */
    if (a->kind == BODY_CRAG && b->kind == BODY_CRAG)
        return abs(a->prop.x - b->prop.x) <
               a->prop.radius + b->prop.radius + 90;
    return p.left < q.right + 30 && q.left < p.right + 30 && p.bottom < q.top &&
           q.bottom < p.top;
}

static bool
is_tidy(const struct field *field)
{
    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++) {
        struct bounds bounds = body_bounds(body);

        if ((bounds.top > HIGHEST_THING && bounds.top < GATE_TOP) ||
            (room_for(body).top == GATE_TOP && body->kind != BODY_GATE &&
             body->kind != BODY_POT && bounds.bottom < 160) ||
            (body->kind == BODY_POT && bounds.right > WORLD_WIDTH - 40))
            return false;
        for (const struct body *earlier = field->bodies; earlier < body;
             earlier++)
            if (crowds(earlier, body))
                return false;
    }
    return true;
}

/* Routes are costly to find, so each is tried with several obstacles. */
static bool
furnish(struct sketch *sketch)
{
    if (!set_in_motion(sketch) || !is_tidy(&sketch->field))
        return false;
    for (int tries = 0, count = sketch->field.count; tries < 8; tries++) {
        if (add_obstacle(sketch) && is_tidy(&sketch->field) &&
            !(sketch->plan->forbids_45 && windows_open_at_45(&sketch->field)))
            return true;
        sketch->field.count = count;
    }
    return false;
}

/* Reading the text back also checks that every size is within its range. */
static bool
write_scene(struct sketch *sketch, struct station *station)
{
    struct scene scene = {sketch->plan->venue, .field = sketch->field};
    char text[2 * STATION_TEXT_SIZE] = "";

    scene.period = STEPS_PER_SECOND * roll(sketch, 3, 4, 1);
    scene_finish(&scene, IGNORE_FAULT);
    scene_format(&scene, "", text, sizeof text);
    if (strlen(text) > STATION_TEXT_SIZE)
        return false;
    memcpy(station->scene, text, strlen(text) - 1);
    return scene_parse(station->scene, &scene, IGNORE_FAULT);
}

bool
sketch_station(const struct plan *plan, struct rng *rng,
               struct station *station)
{
    static const struct {
        bool (*sketch)(struct sketch *sketch);
        enum fine_way fine_way;
    } prizes[] = {[EAR] = {sketch_ears, FINE_EAR},
                  [FAR_POT] = {sketch_far_pot, FINE_FAR_POT},
                  [RING] = {sketch_hoop, FINE_RING},
                  [ARCH] = {sketch_hoop, FINE_ARCH},
                  [GONG] = {sketch_bank, FINE_BANK},
                  [DRUM] = {sketch_bank, FINE_BANK},
                  [TURTLE] = {sketch_bank, FINE_BANK}};
    static struct sketch sketch;

    sketch.plan = plan;
    sketch.rng = rng;
    sketch.field = (struct field){.fine_way = prizes[plan->prize].fine_way};
    sketch.pot = NULL;
    lay_ground(&sketch);
    if (!prizes[plan->prize].sketch(&sketch) ||
        sketch.pot->pot.x < plan->least_x || !furnish(&sketch))
        return false;
    *station = (struct station){.fine_way = sketch.field.fine_way};
    for (enum call call = 0; call < CALLS; call++)
        station->throws[call].angle_tenths = (int16_t)sketch.routes[call].angle;
    return write_scene(&sketch, station);
}
