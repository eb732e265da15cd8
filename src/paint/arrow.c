#include "paint/arrow.h"

#include <math.h>

#include "paint/players.h"
#include "paint/stroke.h"

#define SPIN_PER_STEP 0.16
#define FEATHER_WIDTH 14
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
pose_in_hand(int angle_tenths)
{
    struct flight held = flight_launch((struct launch){angle_tenths, 0});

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

/* A point on the arrow: `back` from its tip, and `aside` to its left. */
static struct point
on_arrow(struct pose pose, double back, double aside)
{
    double x = cos(pose.heading), y = sin(pose.heading);

    return (struct point){pose.tip.x - back * x - aside * y,
                          pose.tip.y - back * y + aside * x};
}

static struct pose
driven_in(struct point at, double heading, double depth)
{
    return (struct pose){on_arrow((struct pose){at, heading}, -depth, 0),
                         heading};
}

static struct pose
lying_near(double x, const struct pot *pot, int number)
{
    double clear = pot_half_width(pot) + 10 + 15 * (number % 3);

    if (x < pot->x)
        return (struct pose){{fmin(x, pot->x - clear), 22}, 0.03};
    return (struct pose){{fmax(x, pot->x + clear), 22}, M_PI - 0.03};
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
        pointing(flight->end, flight->course.banks > 0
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
        return pose_in_hand(RIGHT_ANGLE_TENTHS / 2);
    case FATE_OUT:
        return driven_in(pose.tip, pose.heading, 2 * ARROW_LENGTH);
    default:
        /* What swings does not hold an arrow. */
        if (flight->bounces > 0 || flight->fate == FATE_RESTING ||
            (flight->fate == FATE_STUCK && body_swings(body)))
            return lying_near(pose.tip.x, pot, number);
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

/* A solid character colours its whole cell. */
static void
put_character(struct canvas *canvas, struct point at, uint32_t glyph,
              enum ink ink, bool solid)
{
    struct cell *cell = stroke_glyph(canvas, at, glyph, ink);

    if (cell != NULL && solid)
        cell->style |= CELL_REVERSE;
}

static void
draw_in_ascii(struct canvas *canvas, struct pose pose, enum ink shaft,
              enum ink feather, bool solid)
{
    double x = cos(pose.heading), y = sin(pose.heading);
    double cell_width = DOTS_ACROSS / canvas->viewport.scale;
    /* One character to each column, or to each row if it is steep. */
    double stride = cell_width / fmax(fabs(x), fabs(y) / 2);
    const char *heads = fabs(x) * 1.4 > fabs(y) ? "<>" : "v^";
    bool forwards = (*heads == '<' ? x : y) > 0;
    uint32_t body = fabs(y) < 0.5   ? '='
                    : fabs(x) < 0.3 ? '|'
                    : x * y > 0     ? '/'
                                    : '\\';

    for (int i = 1; i * stride < ARROW_LENGTH; i++) {
        bool fletched = i * stride > ARROW_LENGTH - fmax(stride + 1, 42);

        put_character(canvas, on_arrow(pose, i * stride, 0),
                      fletched ? '#' : body, fletched ? feather : shaft, solid);
    }
    put_character(canvas, pose.tip, (uint32_t)heads[forwards], shaft, solid);
}

static void
paint_arrow(struct surface *paint, struct pose pose, enum ink shaft,
            enum ink feather, bool stout)
{
    struct point pixel = paint_pixel_size(paint),
                 tail = on_arrow(pose, ARROW_LENGTH, 0);
    const struct point line[] = {on_arrow(pose, 20, 0), tail};
    double spread = stout ? 19 : 12;
    const struct point head[] = {pose.tip, on_arrow(pose, 44, spread),
                                 on_arrow(pose, 44, -spread)};
    const struct point vanes[] = {on_arrow(pose, 140, 0),
                                  on_arrow(pose, 165, spread),
                                  on_arrow(pose, ARROW_LENGTH + 8, spread),
                                  on_arrow(pose, ARROW_LENGTH - 8, 0),
                                  on_arrow(pose, ARROW_LENGTH + 8, -spread),
                                  on_arrow(pose, 165, -spread)};

    /* Lines underlie the shapes, which would break up on coarse pixels. */
    paint_line(paint, pose.tip, on_arrow(pose, 150, 0), shaft);
    if (pixel.x < 6)
        paint_path(paint, line, COUNT(line), 9, shaft);
    paint_polygon(paint, head, COUNT(head), shaft);
    paint_line(paint, on_arrow(pose, 155, 0), tail, feather);
    paint_polygon(paint, vanes, COUNT(vanes), feather);
}

static void
draw_in_dots(struct canvas *canvas, struct pose pose, enum ink shaft,
             enum ink feather)
{
    double dot = 1 / canvas->viewport.scale;

    stroke_line(canvas, pose.tip, on_arrow(pose, ARROW_LENGTH, 0), shaft);
    if (canvas->viewport.scale > ROOMY_SCALE)
        stroke_line(canvas, on_arrow(pose, 10, dot * 0.7),
                    on_arrow(pose, ARROW_LENGTH, dot * 0.7), shaft);
    /* The head and the feathers are filled in, a line to each dot of width. */
    for (int line = 1; line == 1 || line * dot < FEATHER_WIDTH; line++) {
        for (int side = -1; side <= 1; side += 2) {
            double aside = side * line * fmin(dot, FEATHER_WIDTH) * 0.85;
            double swept = ARROW_LENGTH + fabs(aside);

            stroke_line(canvas, pose.tip, on_arrow(pose, 30, aside), shaft);
            stroke_line(canvas, on_arrow(pose, swept - 50, aside),
                        on_arrow(pose, swept - 8, aside), feather);
        }
    }
}

void
arrow_draw(struct canvas *canvas, struct surface *paint, struct pose pose,
           int seat, enum arrow_state state)
{
    enum ink shaft = state == ARROW_SPENT        ? INK_SPENT_SHAFT
                     : state == ARROW_OF_ANOTHER ? player_feather(seat)
                                                 : INK_SHAFT;
    enum ink feather = state == ARROW_SPENT && seat == 0 ? INK_SPENT_FEATHER
                                                         : player_feather(seat);

    if (paint != NULL) {
        paint->behind_pot = state == ARROW_IN_POT;
        paint_arrow(paint, pose, shaft, feather, state == ARROW_LIVE);
        paint->behind_pot = false;
    } else if (canvas->display.unicode) {
        draw_in_dots(canvas, pose, shaft, feather);
    } else {
        draw_in_ascii(canvas, pose, shaft, feather,
                      state == ARROW_LIVE && canvas_is_painted(canvas));
    }
}
