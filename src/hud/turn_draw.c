#include "hud/turn_draw.h"

#include <math.h>

#include "base/translate.h"
#include "hud/instructions.h"
#include "paint/stroke.h"
#include "scenery/players.h"
#include "scenery/wind.h"
#include "widgets/clearing.h"
#include "widgets/gauge.h"
#include "widgets/hud.h"

#define GUIDE_DOTS 4
#define GUIDE_SPACING_STEPS 4
#define GUIDE_POWER 1100
#define CLINK_STEPS 14
#define SETTLING_STEPS 18
#define HIGHEST_CLOSE_RIM 420
#define FULL_DRAW 70
#define PULL_PER_FRAME 10
#define STEPS_PER_FOLLOWING_FRAME 7
#define STEPS_PER_REACTING_FRAME 12

/* How far the arrow is drawn back, from 0 at rest to 1 at full power. */
static double
draw_back(const struct turn *turn)
{
    const struct meter *meter = &turn->meter;

    if (turn_is_idle(turn) && !turn->untimed)
        return 0;
    return (double)(turn_shown(turn).power_hundredths - meter->start) /
           (FULL_POWER - meter->start);
}

static enum stance
stance_now(const struct turn *turn)
{
    enum reward reward = turn->celebration.banner.reward;
    double drawn = draw_back(turn);

    if (turn->animation.phase == PHASE_FLYING)
        return STANCE_FOLLOWING_THROUGH;
    if (turn->animation.phase == PHASE_RESULT)
        return reward >= REWARD_LARGE ? STANCE_CHEERING
               : reward > REWARD_NONE ? STANCE_GLAD
                                      : STANCE_DOWNCAST;
    if (turn->has_won)
        return STANCE_CHEERING;
    if (turn->resting)
        return STANCE_GLAD;
    return drawn > 0.66   ? STANCE_FULLY_DRAWN
           : drawn > 0.33 ? STANCE_DRAWN
                          : STANCE_READY;
}

static int
frame_now(const struct turn *turn, enum stance stance)
{
    if (stance_holds_arrow(stance))
        return CLAMP((int)(draw_back(turn) * DRAWING_FRAMES), 0,
                     DRAWING_FRAMES - 1);
    if (stance == STANCE_FOLLOWING_THROUGH)
        return LESSER(turn->animation.step / STEPS_PER_FOLLOWING_FRAME,
                      FOLLOWING_FRAMES - 1);
    if (turn->animation.phase != PHASE_RESULT)
        return 0;

    int beat = turn->animation.step / STEPS_PER_REACTING_FRAME;

    /* A reaction starts at frame 1 and settles at 0, but a cheer waves on. */
    if (stance == STANCE_CHEERING)
        beat %= 2;
    return beat == 0 ? 1 : 0;
}

/* Returns 0, for no close-up, if the pot is on a high rock: a close-up keeps
 * the floor in sight, and would lose the pot. */
static int
close_up_x(const struct field *field, const struct flight *flight)
{
    const struct pot *pot = field_nearest_pot(field, flight->end.x);

    return pot->perched && pot_rim_height(pot) > HIGHEST_CLOSE_RIM ? 0 : pot->x;
}

/* Where the picture must be calm, the thrower has only two stances. */
static struct tableau
tableau_now(const struct turn *turn, const struct canvas *canvas)
{
    const struct display *display = &canvas->display;
    struct tableau tableau = turn->tableau;

    tableau.stance = stance_now(turn);
    if (canvas_is_painted(canvas) && !display->calm)
        tableau.frame = frame_now(turn, tableau.stance);
    if (display->calm)
        tableau.stance = stance_holds_arrow(tableau.stance)
                             ? STANCE_READY
                             : STANCE_FOLLOWING_THROUGH;
    else if (turn_is_in_suspense(turn))
        tableau.framing.close_on_x =
            close_up_x(&tableau.field, turn_flight(turn));
    if (turn->animation.phase == PHASE_FLYING)
        tableau.threaded |=
            turn->animation.trajectory.steps[turn->animation.step].threaded;
    celebration_move_tableau(&turn->celebration, display->calm, &tableau);
    return tableau;
}

static void
draw_guide(struct canvas *canvas, const struct turn *turn, struct launch shown)
{
    if (!turn_is_charging(turn) && !turn->untimed)
        shown.power_hundredths = GUIDE_POWER;

    struct flight flight = flight_launch(shown, &turn->tableau.field);

    for (int step = 1; step <= GUIDE_DOTS * GUIDE_SPACING_STEPS; step++) {
        flight_step(&flight, &turn->tableau.field);
        if (step % GUIDE_SPACING_STEPS == 0 && flight.fate == FATE_FLYING)
            stroke_speck(canvas, point_of(flight.tip), '.', INK_TEXT);
    }
}

/* A painted arrow comes straight back, and only when the thrower's frame
 * changes, so the frames between send nothing but the meter. */
static struct point
pull_on_arrow(const struct turn *turn, const struct canvas *canvas,
              double heading)
{
    double back = canvas->display.calm ? 0 : FULL_DRAW * draw_back(turn);

    if (back > 0 && canvas_is_painted(canvas))
        return (struct point){-PULL_PER_FRAME * frame_now(turn, STANCE_DRAWN),
                              0};
    return (struct point){-back * fmax(cos(heading), 0.3),
                          -back * sin(heading)};
}

static void
add_arrow_in_hand(struct activity *activity, const struct turn *turn,
                  const struct canvas *canvas)
{
    struct pose pose =
        pose_in_hand(turn_shown(turn).angle_tenths, &turn->tableau.field);
    struct point pull = pull_on_arrow(turn, canvas, pose.heading);
    struct point hand = point_of(flight_hand(&turn->tableau.field));

    pose.tip = (struct point){pose.tip.x + pull.x, pose.tip.y + pull.y};
    activity->holds_arrow = true;
    activity->hand = (struct point){hand.x + pull.x, hand.y + pull.y};
    activity_add_arrow(activity, pose, turn->seat, ARROW_LIVE);
}

static void
add_arrow_in_flight(struct activity *activity, const struct turn *turn,
                    bool calm)
{
    const struct trajectory *trajectory = &turn->animation.trajectory;
    int step = turn->animation.step;
    int since_bounce = trajectory_since_bounce(trajectory, step);
    int since_bank = trajectory->steps[step].since_bank;

    if (since_bank >= 0 && !calm)
        activity_add_effect(
            activity, (struct effect){point_of(trajectory_tip(
                                          trajectory, step - since_bank)),
                                      110, (double)since_bank / CLINK_STEPS,
                                      EFFECT_BURST, .ink = INK_GOLD});
    if (since_bounce >= 0 && !calm)
        activity_add_effect(
            activity, (struct effect){point_of(trajectory->end.first_bounce.at),
                                      90, (double)since_bounce / CLINK_STEPS,
                                      EFFECT_FOUNTAIN, 4, INK_MOON});
    activity_add_arrow(activity, pose_in_flight(trajectory, step), turn->seat,
                       ARROW_LIVE);
}

static void
add_settling_arrow(struct activity *activity, const struct turn *turn)
{
    const struct flight *flight = turn_flight(turn);
    struct pose landing =
        pose_in_flight(&turn->animation.trajectory, flight->steps);
    struct field released = turn_field_at_release(turn);
    int pot = flight_went_in(flight) ? flight->course.body : NO_BODY;
    struct pose rest = pose_at_rest(flight, &released,
                                    tableau_arrows_in_pot(&turn->tableau, pot));

    if (pot != NO_BODY) {
        double shift = point_of(body_shift(&released.bodies[pot],
                                           turn->tableau.field.step))
                           .x;

        landing.tip.x +=
            shift -
            point_of(body_shift(&released.bodies[pot], turn->first_step)).x;
        rest.tip.x += shift;
    }

    activity_add_arrow(
        activity,
        pose_between(landing, rest,
                     (double)turn->animation.step / SETTLING_STEPS),
        turn->seat,
        flight_went_in(flight) || pose_is_under_water(flight, &released)
            ? ARROW_INSIDE
            : ARROW_LIVE);
}

static void
draw_gauge(struct canvas *canvas, const struct turn *turn, int power)
{
    const struct charge *charge = &turn->input.charge;
    const struct meter *meter = charge->meter;
    struct band band = turn_band(turn);
    struct gauge gauge = {
        .least = meter->start,
        .power = turn_is_idle(turn) && !turn->untimed ? 0 : power,
        .mark = turn->last[turn->seat].launch.power_hundredths,
        .band_is_stale = turn_band_is_stale(turn),
        .over = charge->running && meter->fumbles &&
                charge->shown_step == meter_last_step(meter),
    };

    if (band.steps > 0) {
        gauge.band_low = meter_power(meter, band.first);
        gauge.band_high = meter_power(meter, band.first + band.steps - 1);
    }
    gauge_draw(canvas, &gauge);
}

/* The speed changes only with each dot of the trail, so that it can be read. */
static int
speed_hundredths(const struct animation *animation)
{
    if (animation->phase != PHASE_FLYING)
        return 0;

    int step = GREATER(animation->step - 1, 0) / STEPS_PER_TRAIL_DOT *
               STEPS_PER_TRAIL_DOT;

    return (int)fixed_scale(animation->trajectory.steps[step].speed, 100,
                            FIXED_ONE);
}

static void
draw_verdict(struct canvas *canvas, const struct turn *turn,
             struct turn_extras extras)
{
    /* While another seat throws, the last verdict stays up to be read. */
    int seat = turn->scripted ? turn->celebration.seat : turn->seat;
    const struct coaching *coaching = &turn->last[seat].coaching;

    if (setbacks_draw(&turn->setbacks, canvas))
        return;
    if (extras.remark != NULL) {
        hud_verdict(canvas, INK_TEXT, extras.remark);
        return;
    }
    if (turn_is_charging(turn) ||
        (turn->animation.phase == PHASE_FLYING && seat == turn->seat))
        return;
    if (extras.names != NULL && coaching->is_judgement)
        hud_verdict(canvas, coaching->ink,
                    sentence(_("%s · %s"), player_name(extras.names, seat).text,
                             coaching->verdict)
                        .text);
    else
        hud_verdict(canvas, coaching->ink, coaching->verdict);
}

static void
add_remote_arrows(struct activity *activity, const struct driver *driver)
{
    struct pose pose;

    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (remote_arrow_pose(&driver->remote[seat],
                              &driver->turn.tableau.field, &pose))
            activity_add_arrow(activity, pose, seat, ARROW_OF_ANOTHER);
}

nanos
turn_draw(const struct driver *driver, struct turn_extras extras,
          struct canvas *canvas)
{
    const struct turn *turn = &driver->turn;
    enum phase phase = turn->animation.phase;
    bool holds_arrow = !turn->resting && !turn->has_won;
    struct launch shown = turn_shown(turn);
    struct tableau tableau = tableau_now(turn, canvas);
    struct activity activity = {0};

    tableau.company = extras.company;
    if (extras.costume != NULL)
        tableau.costume = extras.costume;
    if (extras.attire.is_given)
        tableau.attire = extras.attire;
    wind_add_petals(&activity, &tableau.field, driver->screen.ui->petal_ticks);
    celebration_add_effects(&turn->celebration, canvas, &activity);
    add_remote_arrows(&activity, driver);
    if (phase == PHASE_FLYING)
        add_arrow_in_flight(&activity, turn, canvas->display.calm);
    else if (phase == PHASE_RESULT)
        add_settling_arrow(&activity, turn);
    else if (holds_arrow)
        add_arrow_in_hand(&activity, turn, canvas);
    backdrop_draw(&driver->screen.ui->backdrop, canvas, &tableau, &activity);
    if (turn->guided && phase == PHASE_AIMING && holds_arrow)
        draw_guide(canvas, turn, shown);
    trail_draw(canvas, &turn->last[turn->seat].trail);
    if (tableau.framing.close_on_x == 0)
        draw_gauge(canvas, turn, shown.power_hundredths);

    clearing_mark_puzzle(canvas, &tableau.field);
    hud_throw_figures(canvas, shown.angle_tenths, shown.power_hundredths,
                      speed_hundredths(&turn->animation));
    draw_verdict(canvas, turn, extras);
    if (!extras.shows_result) {
        instructions_draw(canvas, turn);
        celebration_draw_words(&turn->celebration, canvas, extras.score_col);
    }
    return turn_waits_for_moment(turn) ? turn->motion.shown
                                       : charge_stamp(&turn->input.charge);
}

bool
turn_shows_plaque(const struct turn *turn)
{
    return celebration_is_on(&turn->celebration) &&
           turn->celebration.banner.words[0] != '\0';
}
