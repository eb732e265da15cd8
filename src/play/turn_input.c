#include "play/turn_input.h"

#include "physics/flight.h"
#include "rules/charge.h"
#include "rules/correction.h"
#include "widgets/gauge.h"
#include "widgets/keys.h"

void
turn_keep_field_moving(struct turn *turn, nanos now)
{
    motion_wake(&turn->motion, now);
}

/* Takes Tab, or a press on a call's button. False for any other event. */
static bool
handle_call(struct turn *turn, const struct event *event,
            const struct canvas *canvas)
{
    int button = canvas_button_pressed(canvas, event);

    if (key_action(event) == ACTION_SWITCH)
        button = turn->attempt.call == CALL_FINE ? CALL_PLAIN : CALL_FINE;
    if (!turn->takes_calls || !turn_is_idle(turn) || button < 0 ||
        button >= CALLS)
        return false;
    turn_call(turn, (enum call)button);
    return true;
}

static void
take_aim(struct turn *turn, const struct event *event,
         const struct viewport *viewport)
{
    input_aim(&turn->input, event, viewport);
    turn->last[turn->seat].launch.angle_tenths = turn->input.angle_tenths;
}

/* The arrow leaves at the step that the player saw, and then catches up with
 * the present. */
static enum turn_event
throw_at(struct turn *turn, struct launch thrown, bool fumbled, nanos now)
{
    const struct charge *charge = &turn->input.charge;
    int seen = turn->untimed
                   ? turn->tableau.field.step
                   : motion_step(&turn->motion,
                                 step_time(charge->began, charge->shown_step));

    turn->attempt.launch = thrown;
    turn->attempt.fumbled = fumbled;
    turn->attempt.step = field_at(&turn->tableau.field, seen).step;
    turn_launch(turn, now);
    if (turn_has_motion(turn) && !turn->untimed) {
        animation_seek(&turn->animation, motion_step(&turn->motion, now) - seen,
                       now);
        animation_advance(&turn->animation, now);
        turn_show_step(turn, seen + turn->animation.step);
    }
    return TURN_LAUNCHED;
}

/*
 * Keeps the arrow in step with the charge. It leaves as soon as it seems to be
 * thrown, and comes back if a repeat shows that the key is still down.
 */
static enum turn_event
follow_charge(struct turn *turn, enum charge_result result, bool may_guess,
              nanos now)
{
    const struct throw_input *input = &turn->input;
    bool flying = turn->animation.phase == PHASE_FLYING;

    if (result != CHARGE_PENDING)
        setbacks_take_result(&turn->setbacks, result);
    if (result == CHARGE_THROWN || result == CHARGE_FUMBLED ||
        (input_seems_thrown(input) && (flying || may_guess))) {
        struct launch thrown = {input->release.angle_tenths,
                                charge_power(&input->charge)};

        return flying ? TURN_NOTHING
                      : throw_at(turn, thrown, result == CHARGE_FUMBLED, now);
    }
    if (flying) {
        turn->last[turn->seat].launch.power_hundredths = turn->power_before;
        animation_enter(&turn->animation, PHASE_AIMING, 0, now);
    }
    return flying || result == CHARGE_STALLED || result == CHARGE_BUNCHED
               ? TURN_GIVEN_BACK
               : TURN_NOTHING;
}

/* Takes a power key, or a press on the meter. False for any other event. */
static bool
set_power(struct turn *turn, const struct event *event,
          const struct viewport *viewport)
{
    static const int steps[ACTIONS] = {[ACTION_MORE] = 1,
                                       [ACTION_LESS] = -1,
                                       [ACTION_MUCH_MORE] = 5,
                                       [ACTION_MUCH_LESS] = -5};
    const struct meter *meter = &turn->meter;
    int change = steps[key_action(event)], pointed = -1;

    if (event->type == EVENT_PRESS || event->type == EVENT_DRAG)
        pointed =
            gauge_power_at(viewport, meter->start, event->col, event->row);
    if (pointed < 0 && change == 0)
        return false;

    int step =
        meter_step(meter, pointed < 0 ? turn->set_power : pointed) + change;

    turn->set_power = meter_power(meter, GREATER(step, CHARGE_FEWEST_STEPS));
    return true;
}

/* Only a press aims, so that the pointer can travel to the meter. */
static enum turn_event
handle_untimed(struct turn *turn, const struct event *event,
               const struct viewport *viewport, nanos now)
{
    enum action action = key_action(event);
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    input_handle(&turn->input, event, now, false);
    if (pressed && (action == ACTION_CHARGE || action == ACTION_ENTER ||
                    action == ACTION_THROW))
        return throw_at(turn, turn_shown(turn), false, now);
    if ((action == ACTION_SOONER || action == ACTION_LATER) &&
        turn_has_motion(turn)) {
        turn_show_step(turn, turn->tableau.field.step + (action == ACTION_LATER
                                                             ? MOMENT_STEPS
                                                             : -MOMENT_STEPS));
        turn->last[turn->seat].set_step = turn->tableau.field.step;
        turn_renew_band(turn, turn->tableau.field.step);
    }
    if (!set_power(turn, event, viewport) && event->type != EVENT_POINT)
        take_aim(turn, event, viewport);
    return TURN_NOTHING;
}

/* Anything may be skipped but the player's own arrow on its way to the pot. */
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
    return turn->animation.phase == PHASE_AIMING || turn_is_charging(turn);
}

static void
begin_charge(struct turn *turn, const struct event *press, nanos now)
{
    turn_dismiss_setback(turn);
    if (!turn_has_motion(turn))
        return;
    motion_wait_for_meter(&turn->motion, press->seen, now);
    turn_show_step(turn, turn->motion.held);
    turn_renew_band(turn, turn->motion.base);
    /* Where things move, the press is timed too. */
    turn->input.pressed_while_frozen = press->freeze.is_on;
}

static void
switch_timing(struct turn *turn, nanos now)
{
    turn->untimed = turn->meter.instant = !turn->untimed;
    motion_start(&turn->motion, turn->tableau.field.step, now);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        turn->last[seat].set_step = turn->tableau.field.step;
    turn_renew_band(turn, turn->tableau.field.step);
}

/* Says "Too soon", unless the held press already threw, as in a fumble, or
 * a stall is being reported, after which a button is often still down. */
static void
tell_of_early_press(struct turn *turn)
{
    if (turn_is_idle(turn) && !turn->resting && !turn->untimed &&
        !turn->input.press_is_held && !setbacks_blame_link(&turn->setbacks))
        turn->setbacks.showing = SETBACK_HELD_EARLY;
}

/* Takes an event that causes or answers a setback. False for any other. */
static bool
handle_setback(struct turn *turn, const struct event *event, nanos now)
{
    if (event->type == EVENT_STILL_HELD) {
        tell_of_early_press(turn);
        return true;
    }
    if (!event_is_press(event) || event->key != UNTIMED_KEY ||
        !setbacks_take_untimed_key(&turn->setbacks))
        return false;
    switch_timing(turn, now);
    return true;
}

enum turn_event
turn_handle(struct turn *turn, const struct event *event,
            const struct canvas *canvas, nanos now)
{
    const struct viewport *viewport = &canvas->viewport;
    bool in_hand = is_in_hand(turn);
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    if (handle_call(turn, event, canvas))
        return TURN_NOTHING;
    turn_keep_field_moving(turn, now);
    if (turn_waits_for_moment(turn))
        turn_show_step(turn, motion_advance(&turn->motion, now));
    if (handle_setback(turn, event, now))
        return TURN_NOTHING;
    if (in_hand && turn->resting) {
        if (event->type != EVENT_PRESS &&
            (!turn->untimed || event->type == EVENT_KEY))
            take_aim(turn, event, viewport);
        input_handle(&turn->input, event, now, false);
        return TURN_NOTHING;
    }
    if (in_hand && turn->untimed)
        return handle_untimed(turn, event, viewport, now);
    /* A tap that skips, or a stray pointer, must not change the angle. */
    if (!turn->scripted && (in_hand || event->type == EVENT_KEY ||
                            (event->type != EVENT_PRESS && !turn->untimed)))
        take_aim(turn, event, viewport);

    bool was_charging = turn_is_charging(turn);
    enum charge_result result = input_handle(&turn->input, event, now, in_hand);

    if (turn_is_charging(turn) && !was_charging)
        begin_charge(turn, event, now);
    else if (event->key == ' ' && event->type == EVENT_KEY && !was_charging)
        tell_of_early_press(turn);
    if (in_hand)
        return follow_charge(turn, result, false, now);
    return pressed && may_skip(turn) ? turn_skip(turn, now) : TURN_NOTHING;
}

enum turn_event
turn_advance(struct turn *turn, nanos now, const struct link_status *link,
             bool calm)
{
    turn->calm = calm;
    celebration_advance(&turn->celebration, now);
    if (!is_in_hand(turn))
        return turn_play_on(turn, now);
    if (turn->animation.phase == PHASE_FLYING)
        animation_advance(&turn->animation, now);
    if (!turn->untimed)
        turn_show_step(turn, motion_advance(&turn->motion, now));
    return follow_charge(turn, input_advance(&turn->input, now, link), true,
                         now);
}

static nanos
throw_deadline(const struct turn *turn, nanos now)
{
    const struct animation *animation = &turn->animation;

    if (animation->phase == PHASE_AIMING && input_seems_thrown(&turn->input))
        return now;
    if (turn_waits_for_moment(turn))
        return motion_deadline(&turn->motion, now);
    if (animation->phase == PHASE_AIMING ||
        (is_in_hand(turn) && animation->step == animation->steps))
        return charge_deadline(&turn->input.charge, now);
    return animation_deadline(animation);
}

/* The celebration asks for frames only while the throw is still. */
nanos
turn_deadline(const struct turn *turn, nanos now)
{
    nanos due = throw_deadline(turn, now),
          next_move = celebration_deadline(&turn->celebration);

    return due <= step_time(now, 1) ? due : LESSER(due, next_move);
}
