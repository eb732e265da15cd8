#include "throw/turn_draw.h"

#include "throw/instructions.h"
#include "view/gauge.h"
#include "view/hud.h"
#include "view/stroke.h"

#define GUIDE_DOTS 4
#define GUIDE_SPACING_STEPS 4
#define GUIDE_POWER 1100
#define CLINK_STEPS 14
#define BURST_STEPS 36
#define SETTLING_STEPS 22

static void
draw_guide(struct canvas *canvas, const struct turn *turn, struct launch shown)
{
    if (!turn->input.charge.running && !turn->untimed)
        shown.power_hundredths = GUIDE_POWER;

    struct flight flight = flight_launch(shown);

    for (int step = 1; step <= GUIDE_DOTS * GUIDE_SPACING_STEPS; step++) {
        flight_step(&flight, &turn->stage.field);
        if (step % GUIDE_SPACING_STEPS == 0 && flight.fate == FATE_FLYING)
            stroke_speck(canvas, point_of(flight.tip), '.', INK_GOLD);
    }
}

static void
draw_flight(struct canvas *canvas, const struct turn *turn)
{
    const struct trajectory *trajectory = &turn->animation.trajectory;
    int since_bounce =
        trajectory_since_bounce(trajectory, turn->animation.step);

    arrow_draw(canvas, pose_in_flight(trajectory, turn->animation.step),
               turn->stage.seat, false);
    if (since_bounce >= 0)
        sparks_draw(canvas, point_of(trajectory->end.first_bounce.at), 4, 90,
                    (double)since_bounce / CLINK_STEPS, INK_VALUE);
}

static void
draw_result(struct canvas *canvas, const struct turn *turn)
{
    const struct flight *flight = turn_flight(turn);
    bool ear = flight->fate == FATE_EAR, caught = flight->fate == FATE_CAUGHT;
    struct pose landing =
        pose_in_flight(&turn->animation.trajectory, flight->steps);
    struct pose rest =
        pose_at_rest(flight, &turn->stage.field, turn->landed.in_pot);
    double step = turn->animation.step;
    double settled = step / (caught ? 2 * SETTLING_STEPS : SETTLING_STEPS);

    if (turn->banner.festive)
        sparks_draw(canvas, point_of(flight->end), ear ? 11 : 7,
                    ear ? 260 : 190, step / BURST_STEPS,
                    ear ? INK_BLOSSOM : INK_GOLD);
    arrow_draw(canvas, pose_between(landing, rest, settled), turn->stage.seat,
               false);
}

static void
draw_gauge(struct canvas *canvas, const struct turn *turn, int power)
{
    const struct last_throw *last = &turn->last[turn->stage.seat];
    const struct charge *charge = &turn->input.charge;
    const struct meter *meter = charge->meter;
    struct band band = last->coaching.band;
    struct gauge gauge = {
        .least = meter->start,
        .power = turn->animation.phase == PHASE_AIMING && !charge->running &&
                         !turn->untimed
                     ? 0
                     : power,
        .mark = last->launch.power_hundredths,
        .over = charge->running && meter->fumbles &&
                charge->shown_step == meter_last_step(meter),
    };

    if (band.steps > 0) {
        gauge.band_low = meter_power(meter, band.first);
        gauge.band_high = meter_power(meter, band.first + band.steps - 1);
    }
    gauge_draw(canvas, &gauge);
}

/* Taken with each dot of the trail, since any faster is a blur. */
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

nanos
turn_draw(const struct turn *turn, struct canvas *canvas,
          struct backdrop *backdrop)
{
    const struct last_throw *last = &turn->last[turn->stage.seat];
    enum phase phase = turn->animation.phase;
    struct launch shown = turn_shown(turn);

    stage_draw(canvas, &turn->stage, backdrop);
    draw_gauge(canvas, turn, shown.power_hundredths);
    landed_draw(canvas, &turn->landed);
    if (phase == PHASE_FLYING)
        draw_flight(canvas, turn);
    else if (phase == PHASE_RESULT)
        draw_result(canvas, turn);
    else
        arrow_draw(canvas, pose_in_hand(shown.angle_tenths), turn->stage.seat,
                   false);
    if (turn->guided && phase == PHASE_AIMING)
        draw_guide(canvas, turn, shown);
    trail_draw(canvas, &last->trail);

    hud_gauges(canvas, shown.angle_tenths, shown.power_hundredths,
               speed_hundredths(&turn->animation));
    if (phase != PHASE_FLYING && !turn->input.charge.running)
        hud_verdict(canvas, last->coaching.ink, last->coaching.verdict);
    if (phase == PHASE_RESULT && turn->banner.words[0] != '\0')
        hud_plaque(canvas, turn->banner.chinese, turn->banner.words,
                   turn->banner.festive);
    instructions_draw(canvas, turn);
    return charge_stamp(&turn->input.charge);
}
