#include "throw/turn.h"

#include "base/translate.h"

/* A scripted thrower takes this long to aim, before the meter starts. */
#define AIMING_STEPS 24
/* A fumbled arrow only tumbles out of the hand. */
#define FUMBLE_POWER 150

static struct last_throw *
own_last(struct turn *turn)
{
    return &turn->last[turn->stage.seat];
}

void
turn_init(struct turn *turn, const struct meter *meter)
{
    turn->input.charge.meter = meter;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        turn->last[seat].launch.angle_tenths = FIRST_ANGLE_TENTHS;
}

void
turn_clear(struct turn *turn)
{
    turn->landed = (struct landed_arrows){0};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        turn->last[seat].trail.count = 0;
        turn->last[seat].coaching.band.steps = 0;
    }
}

void
turn_recall(struct turn *turn, int seat, struct attempt attempt,
            const struct field *field)
{
    if (attempt.fumbled)
        return;

    struct flight flight = flight_throw(attempt.launch, field);

    landed_add(&turn->landed, &flight, field, seat);
    turn->last[seat].launch = attempt.launch;
}

void
turn_begin(struct turn *turn, int seat, const struct field *field)
{
    turn->stage.seat = seat;
    turn->stage.field = *field;
    turn->input.angle_tenths = own_last(turn)->launch.angle_tenths;
}

void
turn_script(struct turn *turn, struct attempt attempt, nanos now)
{
    if (attempt.fumbled)
        attempt.launch.power_hundredths = FULL_POWER;
    turn->attempt = attempt;
    turn->scripted = true;
    animation_enter(&turn->animation, PHASE_WINDING_UP,
                    AIMING_STEPS + meter_step(turn->input.charge.meter,
                                              attempt.launch.power_hundredths),
                    now);
}

void
turn_show_result(struct turn *turn, enum fate goal, struct banner banner,
                 nanos now)
{
    own_last(turn)->coaching =
        coach_judge(&turn->attempt, goal, turn_flight(turn), &turn->stage.field,
                    turn->input.charge.meter);
    turn->banner = banner;
    animation_enter(&turn->animation, PHASE_RESULT, banner.steps, now);
}

const struct flight *
turn_flight(const struct turn *turn)
{
    return &turn->animation.trajectory.end;
}

struct launch
turn_shown(const struct turn *turn)
{
    const struct charge *charge = &turn->input.charge;
    struct launch shown = turn->last[turn->stage.seat].launch;
    int step = turn->animation.step;

    if (turn->animation.phase == PHASE_WINDING_UP) {
        shown.angle_tenths +=
            (turn->attempt.launch.angle_tenths - shown.angle_tenths) *
            LESSER(step, AIMING_STEPS) / AIMING_STEPS;
        shown.power_hundredths =
            meter_power(charge->meter, GREATER(step - AIMING_STEPS, 0));
    } else if (charge->running) {
        shown.power_hundredths = charge_power(charge);
    }
    return shown;
}

static enum turn_news
launch(struct turn *turn, nanos now)
{
    struct launch thrown = turn->attempt.launch;

    own_last(turn)->launch = thrown;
    turn->input.angle_tenths = thrown.angle_tenths;
    if (turn->attempt.fumbled)
        thrown.power_hundredths = FUMBLE_POWER;
    animation_launch(&turn->animation, thrown, &turn->stage.field, now);
    return TURN_LAUNCHED;
}

static enum turn_news
take_charge_result(struct turn *turn, enum charge_result result, nanos now)
{
    if (result == CHARGE_CANCELLED)
        coach_say(&own_last(turn)->coaching, _("Cancelled"));
    if (result == CHARGE_TOO_SHORT)
        coach_say(&own_last(turn)->coaching,
                  _("Too quick: let the meter rise"));
    if (result != CHARGE_THROWN && result != CHARGE_FUMBLED)
        return TURN_NOTHING;
    turn->attempt.launch = (struct launch){turn->input.thrown_angle,
                                           charge_power(&turn->input.charge)};
    turn->attempt.fumbled = result == CHARGE_FUMBLED;
    return launch(turn, now);
}

static enum turn_news
finish(struct turn *turn, nanos now)
{
    if (turn->banner.arrow_stays)
        landed_add(&turn->landed, turn_flight(turn), &turn->stage.field,
                   turn->stage.seat);
    turn->scripted = false;
    animation_enter(&turn->animation, PHASE_AIMING, 0, now);
    return TURN_OVER;
}

static enum turn_news
play_on(struct turn *turn, nanos now)
{
    struct animation *animation = &turn->animation;
    bool ended = animation_advance(animation, now);

    if (animation->phase == PHASE_FLYING) {
        trail_follow(&own_last(turn)->trail, &animation->trajectory,
                     animation->step);
        return ended ? TURN_LANDED : TURN_NOTHING;
    }
    if (!ended)
        return TURN_NOTHING;
    return animation->phase == PHASE_WINDING_UP ? launch(turn, now)
                                                : finish(turn, now);
}

/* Anything but the player's own arrow, on its way to the pot. */
static bool
may_skip(const struct turn *turn)
{
    const struct animation *animation = &turn->animation;

    return animation->phase != PHASE_FLYING || turn->scripted ||
           trajectory_since_bounce(&animation->trajectory, animation->step) >=
               0;
}

enum turn_news
turn_handle(struct turn *turn, const struct event *event,
            const struct viewport *viewport, nanos now)
{
    bool aiming = turn->animation.phase == PHASE_AIMING;
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    if (!turn->scripted) {
        input_aim(&turn->input, event, viewport);
        own_last(turn)->launch.angle_tenths = turn->input.angle_tenths;
    }

    enum charge_result result = input_handle(&turn->input, event, now, aiming);

    if (aiming)
        return take_charge_result(turn, result, now);
    if (!pressed || !may_skip(turn))
        return TURN_NOTHING;
    animation_skip(&turn->animation, now);
    return play_on(turn, now);
}

enum turn_news
turn_advance(struct turn *turn, nanos now, nanos seen)
{
    if (turn->animation.phase == PHASE_AIMING)
        return take_charge_result(turn, input_advance(&turn->input, now, seen),
                                  now);
    return play_on(turn, now);
}

nanos
turn_deadline(const struct turn *turn, nanos now)
{
    if (turn->animation.phase == PHASE_AIMING)
        return charge_deadline(&turn->input.charge, now);
    return animation_deadline(&turn->animation);
}
