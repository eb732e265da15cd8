#include "scenery/pose.h"

#include <math.h>
#include <stddef.h>

#include "scenery/gaps.h"

#define SPIN_PER_STEP 0.16
#define DEPTH_IN_POT 45
#define DEPTH_IN_EAR 125
#define DEPTH_IN_WOOD 15

static struct pose
pointing(struct vec tip, struct vec ahead)
{
    struct point way = point_of(ahead);

    return (struct pose){point_of(tip), atan2(way.y, way.x)};
}

struct pose
pose_in_hand(int angle_tenths, const struct field *field)
{
    struct flight held = flight_launch((struct launch){angle_tenths, 0}, field);

    return pointing(held.tip, vec_sub(held.tip, held.centre));
}

struct pose
pose_in_flight(const struct trajectory *trajectory, int step)
{
    const struct trajectory_step *at = &trajectory->steps[step];
    struct pose pose = pointing(trajectory_tip(trajectory, step),
                                (struct vec){at->ahead_x, at->ahead_y});
    int since_bounce = trajectory_since_bounce(trajectory, step);

    pose.heading -= SPIN_PER_STEP * GREATER(since_bounce, 0);
    return pose;
}

struct point
pose_point(struct pose pose, double back, double aside)
{
    double x = cos(pose.heading), y = sin(pose.heading);

    return (struct point){pose.tip.x - back * x - aside * y,
                          pose.tip.y - back * y + aside * x};
}

static struct pose
driven_in(struct point at, double heading, double depth)
{
    return (struct pose){pose_point((struct pose){at, heading}, -depth, 0),
                         heading};
}

static struct pose
lying_near(const struct flight *flight, const struct field *field, int number)
{
    const struct pot *pot = field_nearest_pot(field, flight->end.x);
    struct point end = point_of(flight->end);
    double clear = pot_half_width(pot) + 10 + 15 * (number % 3);
    bool is_short = end.x < pot->x;

    end.x =
        is_short ? fmin(end.x, pot->x - clear) : fmax(end.x, pot->x + clear);
    return (struct pose){{end.x, gap_ground_height(field, end) + 22},
                         is_short ? 0.03 : M_PI - 0.03};
}

static bool
is_in_rock(const struct flight *flight, const struct field *field)
{
    enum body_kind kind = field->bodies[flight->course.body].kind;

    return flight->fate == FATE_STUCK &&
           (body_types[kind]->is_land || kind == BODY_LEDGE);
}

/* Whether an arrow that missed falls flat. What swings does not hold one, and
 * only rock holds one that has bounced. */
static bool
falls_flat(const struct flight *flight, const struct field *field)
{
    if (flight_went_in(flight) || flight->fate == FATE_CAUGHT ||
        flight->fate == FATE_OUT || is_in_rock(flight, field))
        return false;
    return flight->bounces > 0 || flight->fate == FATE_RESTING ||
           (flight->fate == FATE_STUCK &&
            body_swings(&field->bodies[flight->course.body]));
}

bool
pose_is_under_water(const struct flight *flight, const struct field *released)
{
    if (flight->fate == FATE_SUNK || !falls_flat(flight, released))
        return flight->fate == FATE_SUNK;

    const struct body *ground =
        gap_ground_under(released, lying_near(flight, released, 0).tip);

    return ground != NULL && ground->kind == BODY_WATER;
}

struct pose
pose_at_rest(const struct flight *flight, const struct field *released,
             int number)
{
    static const double lean[] = {0.17,  -0.17, 0.52,  -0.52, 0.0,   0.35,
                                  -0.35, 0.70,  -0.70, 0.87,  -0.87, 0.08};
    static const double tiers[] = {0,   0,   0,   0, -40, -40,
                                   -40, -40, -40, 0, 0,   55};
    const struct body *body = &released->bodies[flight->course.body];
    const struct pot *pot = flight_went_in(flight)
                                ? &body->pot
                                : field_nearest_pot(released, flight->end.x);
    struct pose pose =
        pointing(flight->end,
                 flight->course.banks > 0 ||
                         (flight->bounces > 0 && is_in_rock(flight, released))
                     ? flight->velocity
                     : vec_sub(flight->tip, flight->centre));
    double off_axis =
        pose.tip.x - pot->x -
        point_of(body_shift(body, released->step + flight->steps)).x;
    bool in_ear =
        flight->fate == FATE_EAR ||
        (flight->fate == FATE_DECOY && fabs(off_axis) > POT_NECK - pot->slim);
    struct point opening = {pot->x, pot_rim_height(pot)};
    double tilt = lean[number % COUNT(lean)];

    if (pose_is_under_water(flight, released))
        return (struct pose){{pose.tip.x, -ARROW_LENGTH}, -M_PI_2};
    if (falls_flat(flight, released))
        return lying_near(flight, released, number);
    switch (in_ear ? FATE_EAR : flight->fate) {
    case FATE_POT:
    case FATE_DECOY:
        tilt *= fmin((double)(POT_MOUTH - pot->slim) / POT_MOUTH, 1);
        opening.x -= 45 * tilt;
        /* Later arrows stand in tiers, so that their feathers show. */
        return driven_in(opening, tilt - M_PI_2,
                         DEPTH_IN_POT + tiers[number % COUNT(tiers)]);
    case FATE_EAR:
        opening.x += copysign(
            (POT_EAR_INNER + POT_EAR_OUTER + pot->flare) / 2.0 - pot->slim,
            off_axis);
        return driven_in(opening, tilt / 4 - M_PI_2,
                         DEPTH_IN_EAR * (1 - (double)pot->squat / POT_HEIGHT));
    case FATE_CAUGHT:
        return pose_in_hand(RIGHT_ANGLE_TENTHS / 2, released);
    case FATE_OUT:
        return driven_in(pose.tip, pose.heading, 2 * ARROW_LENGTH);
    default:
        return driven_in(pose.tip, pose.heading,
                         flight->fate == FATE_FLOOR ? 0 : DEPTH_IN_WOOD);
    }
}

struct pose
pose_between(struct pose from, struct pose to, double part)
{
    double eased = 1 - pow(1 - CLAMP(part, 0, 1), 2);

    return (struct pose){
        {from.tip.x + (to.tip.x - from.tip.x) * eased,
         from.tip.y + (to.tip.y - from.tip.y) * eased},
        from.heading + remainder(to.heading - from.heading, 2 * M_PI) * eased};
}
