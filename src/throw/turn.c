#include "throw/turn.h"

#include "base/translate.h"
#include "shell/keys.h"
#include "throw/untimed.h"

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
turn_init(struct turn *turn, const struct meter *meter, bool untimed)
{
    turn->untimed = untimed;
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
    turn->set_power = own_last(turn)->launch.power_hundredths;
    if (turn->set_power == 0)
        turn->set_power = untimed_first_power(turn->input.charge.meter);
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
    } else if (turn->untimed && turn->animation.phase == PHASE_AIMING) {
        shown.power_hundredths = turn->set_power;
    }
    return shown;
}

static void
aim(struct turn *turn, const struct event *event,
    const struct viewport *viewport)
{
    input_aim(&turn->input, event, viewport);
    own_last(turn)->launch.angle_tenths = turn->input.angle_tenths;
}

static enum turn_news
launch(struct turn *turn, nanos now)
{
    struct launch thrown = turn->attempt.launch;

    turn->power_before = own_last(turn)->launch.power_hundredths;
    own_last(turn)->launch = thrown;
    turn->input.angle_tenths = thrown.angle_tenths;
    if (turn->attempt.fumbled)
        thrown.power_hundredths = FUMBLE_POWER;
    animation_launch(&turn->animation, thrown, &turn->stage.field, now);
    return TURN_LAUNCHED;
}

static enum turn_news
throw_at(struct turn *turn, struct launch thrown, bool fumbled, nanos now)
{
    turn->attempt.launch = thrown;
    turn->attempt.fumbled = fumbled;
    return launch(turn, now);
}

static void
say_why_not(struct turn *turn, enum charge_result result)
{
    static const char *const reasons[] = {
        [CHARGE_TOO_SHORT] = N_("Too quick: let the meter rise"),
        [CHARGE_CANCELLED] = N_("Cancelled"),
        [CHARGE_STALLED] = N_("The link stalled: throw it again"),
        [CHARGE_ONLY_AIMED] = NULL,
    };

    if (reasons[result] != NULL)
        coach_say(&own_last(turn)->coaching, _(reasons[result]));
}

/*
 * Keeps the arrow in step with the charge. It leaves as soon as it seems to be
 * thrown, and comes back if a repeat shows that the key is still down.
 */
static enum turn_news
follow_charge(struct turn *turn, enum charge_result result, bool may_guess,
              nanos now)
{
    const struct throw_input *input = &turn->input;
    bool flying = turn->animation.phase == PHASE_FLYING;

    if (result == CHARGE_THROWN || result == CHARGE_FUMBLED ||
        (input_seems_thrown(input) && (flying || may_guess))) {
        struct launch thrown = {input->thrown_angle,
                                charge_power(&input->charge)};

        return flying ? TURN_NOTHING
                      : throw_at(turn, thrown, result == CHARGE_FUMBLED, now);
    }
    say_why_not(turn, result);
    if (flying) {
        own_last(turn)->launch.power_hundredths = turn->power_before;
        animation_enter(&turn->animation, PHASE_AIMING, 0, now);
    }
    return flying || result == CHARGE_STALLED ? TURN_GIVEN_BACK : TURN_NOTHING;
}

/* Only a press aims, so that the pointer can travel to the meter. */
static enum turn_news
handle_untimed(struct turn *turn, const struct event *event,
               const struct viewport *viewport, nanos now)
{
    enum action action = key_action(event);
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    input_handle(&turn->input, event, now, false);
    if (pressed && (action == ACTION_CHARGE || action == ACTION_ENTER ||
                    action == ACTION_THROW))
        return throw_at(turn, turn_shown(turn), false, now);
    if (!untimed_set_power(&turn->set_power, turn->input.charge.meter, event,
                           viewport) &&
        event->type != EVENT_POINT)
        aim(turn, event, viewport);
    return TURN_NOTHING;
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

/* The charge goes on into the flight for as long as the throw is in doubt. */
static bool
is_in_hand(const struct turn *turn)
{
    return turn->animation.phase == PHASE_AIMING || turn->input.charge.running;
}

enum turn_news
turn_handle(struct turn *turn, const struct event *event,
            const struct viewport *viewport, nanos now)
{
    bool in_hand = is_in_hand(turn);
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    if (in_hand && turn->untimed)
        return handle_untimed(turn, event, viewport, now);
    /* A finger that skips, or a pointer that wanders, must not lose a set aim.
     */
    if (!turn->scripted && (in_hand || event->type == EVENT_KEY ||
                            (event->type != EVENT_PRESS && !turn->untimed)))
        aim(turn, event, viewport);

    enum charge_result result = input_handle(&turn->input, event, now, in_hand);

    if (in_hand)
        return follow_charge(turn, result, false, now);
    if (!pressed || !may_skip(turn))
        return TURN_NOTHING;
    animation_skip(&turn->animation, now);
    return play_on(turn, now);
}

enum turn_news
turn_advance(struct turn *turn, nanos now, const struct sight *sight)
{
    if (!is_in_hand(turn))
        return play_on(turn, now);
    if (turn->animation.phase == PHASE_FLYING)
        animation_advance(&turn->animation, now);
    return follow_charge(turn, input_advance(&turn->input, now, sight), true,
                         now);
}

nanos
turn_deadline(const struct turn *turn, nanos now)
{
    const struct animation *animation = &turn->animation;

    if (animation->phase == PHASE_AIMING && input_seems_thrown(&turn->input))
        return now;
    if (animation->phase == PHASE_AIMING ||
        (is_in_hand(turn) && animation->step == animation->steps))
        return charge_deadline(&turn->input.charge, now);
    return animation_deadline(animation);
}
