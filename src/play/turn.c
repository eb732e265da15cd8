#include "play/turn.h"

#include "play/untimed.h"
#include "rules/correction.h"
#include "ui/ui.h"
#include "widgets/keys.h"

/* A scripted thrower takes this long to aim, and then to draw back. */
#define AIMING_STEPS 10
#define DRAWING_STEPS 20
/* It waits longer, and things move faster, until they are as they were for its
 * throw. */
#define LONGEST_WIND_UP_STEPS 70
#define SHORTEST_CATCH_UP_STEPS 15
/* A deciding arrow slows down for its last steps before the pot. */
#define SUSPENSE_STEPS 14
#define SUSPENSE_PERCENT 22
/* Nobody needs to watch an arrow tumble at its own pace. */
#define TUMBLING_PERCENT 160
/* A fumbled arrow only tumbles out of the hand. */
#define FUMBLE_POWER 150

static struct last_throw *
own_last(struct turn *turn)
{
    return &turn->last[turn->seat];
}

static bool
things_move(const struct turn *turn)
{
    return field_period(&turn->stage.field) > 0;
}

static void
show_step(struct turn *turn, int step)
{
    if (things_move(turn))
        turn->stage.field = field_at(&turn->stage.field, step);
}

void
turn_dismiss_setback(struct turn *turn)
{
    turn->setbacks.showing = SETBACK_NONE;
}

static void
take_in_hand(struct turn *turn, nanos now)
{
    turn->scripted = false;
    turn_dismiss_setback(turn);
    animation_enter(&turn->animation, PHASE_AIMING, 0, now);
    motion_start(&turn->motion, turn->stage.field.step, now);
}

void
turn_init(struct turn *turn, const struct meter *meter, bool untimed, nanos now)
{
    turn->meter = *meter;
    turn->meter.instant = untimed;
    motion_wake(&turn->motion, now);
    turn->untimed = untimed;
    turn->animation.pace = FULL_SPEED;
    turn->stage.thrower = OCCUPANT_OWNER;
    turn->input.charge.meter = &turn->meter;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        turn->last[seat].launch.angle_tenths = FIRST_ANGLE_TENTHS;
}

/* The press may stay down, and has then thrown nothing. */
static void
drop_charge(struct turn *turn, nanos now)
{
    enum charge_result result = input_handle(
        &turn->input, &(struct event){.type = EVENT_CANCEL}, now, false);

    turn->input.press_is_held = false;
    turn->setbacks.showing =
        result == CHARGE_CANCELLED ? SETBACK_CANCELLED : SETBACK_NONE;
}

void
turn_abandon(struct turn *turn, nanos now)
{
    turn->stage.spent_count = 0;
    turn->celebration = (struct celebration){0};
    motion_wake(&turn->motion, now);
    take_in_hand(turn, now);
    drop_charge(turn, now);
}

void
turn_rest(struct turn *turn, bool resting, nanos now)
{
    drop_charge(turn, now);
    turn_dismiss_setback(turn);
    turn->resting = resting;
}

void
turn_clear(struct turn *turn)
{
    turn->stage.spent_count = 0;
    turn->celebration = (struct celebration){0};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        turn->last[seat].trail.count = 0;
        turn->last[seat].coaching.has_aim = false;
    }
}

void
turn_recall(struct turn *turn, int seat, struct attempt attempt,
            const struct field *field)
{
    if (attempt.fumbled || attempt.passed)
        return;

    struct field released = field_at(field, attempt.step);
    struct flight flight = flight_throw(attempt.launch, &released);

    stage_add_arrow(&turn->stage, &flight, &released, seat);
    turn->last[seat].launch = attempt.launch;
}

void
turn_begin(struct turn *turn, int seat, const struct field *field)
{
    struct field moved_on =
        field_at(field, turn->untimed ? turn->last[seat].set_step
                                      : turn->stage.field.step);

    for (int other = 0;
         other < MOST_SEATS && !field_equal(field, &turn->stage.field); other++)
        turn->last[other].coaching.has_aim = false;
    turn->seat = seat;
    turn->has_won = false;
    stage_set_field(&turn->stage, &moved_on);
    turn->input.angle_tenths = own_last(turn)->launch.angle_tenths;
    turn->set_power = own_last(turn)->launch.power_hundredths;
    if (turn->set_power == 0)
        turn->set_power = untimed_first_power(turn->input.charge.meter);
}

void
turn_call(struct turn *turn, enum call call)
{
    if (!field_has_ears(&turn->stage.field))
        call = CALL_MOUTH;
    turn->takes_calls = true;
    turn->attempt.call = call;
    turn->stage.lit = call == CALL_EAR ? LIT_EARS : LIT_MOUTH;
}

bool
turn_handle_call(struct turn *turn, const struct event *event,
                 const struct canvas *canvas)
{
    int button = canvas_button_pressed(canvas, event);

    if (key_action(event) == ACTION_SWITCH)
        button = turn->attempt.call == CALL_EAR ? CALL_MOUTH : CALL_EAR;
    if (!turn_is_idle(turn) || button < 0 || button >= CALLS)
        return false;
    turn_call(turn, (enum call)button);
    return true;
}

/* From the start of a wind-up to its throw. */
static int
steps_to_catch_up(const struct turn *turn)
{
    if (!things_move(turn))
        return 0;
    return SHORTEST_CATCH_UP_STEPS +
           field_at(&turn->stage.field, turn->attempt.step - turn->first_step -
                                            SHORTEST_CATCH_UP_STEPS)
               .step;
}

void
turn_script(struct turn *turn, struct attempt attempt, nanos now)
{
    if (attempt.fumbled)
        attempt.launch.power_hundredths = FULL_POWER;
    turn->attempt = attempt;
    turn->scripted = true;
    turn->first_step = turn->stage.field.step;
    own_last(turn)->coaching.has_aim &= !things_move(turn);

    int steps = steps_to_catch_up(turn) / 2;

    animation_enter(
        &turn->animation, PHASE_WINDING_UP,
        CLAMP(steps, AIMING_STEPS + DRAWING_STEPS, LONGEST_WIND_UP_STEPS), now);
}

void
turn_show_result(struct turn *turn, struct goal goal, struct banner banner,
                 nanos now)
{
    struct field released = turn_field_at_release(turn);
    struct attempt attempt = turn->attempt;
    struct meter meter = turn->meter;

    meter.instant &= !turn->scripted;
    /* Where nothing is called, an ear is as good as the mouth. */
    if (!turn->takes_calls) {
        attempt.call =
            turn_flight(turn)->fate == FATE_EAR ? CALL_EAR : CALL_MOUTH;
        goal = goal_of(call_goal(attempt.call));
    }
    own_last(turn)->coaching =
        coach_judge(&attempt, goal, turn_flight(turn), &released, &meter);
    turn->celebration = celebration_begin(banner, turn_flight(turn), &released,
                                          turn->seat, now);
    turn->first_step = turn->stage.field.step;
    animation_enter(&turn->animation, PHASE_RESULT, banner.hold_steps, now);
}

void
turn_show_winner(struct turn *turn, enum occupant winner, nanos now)
{
    turn->has_won = true;
    turn->stage.thrower = winner;
    turn->celebration = celebration_for_winner(now);
    coach_say(&own_last(turn)->coaching, "");
}

struct field
turn_field_at_release(const struct turn *turn)
{
    return field_at(&turn->stage.field, turn->attempt.step);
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
    struct launch shown = turn->last[turn->seat].launch;
    int step = turn->animation.step;

    if (turn->animation.phase == PHASE_WINDING_UP) {
        shown.angle_tenths +=
            (turn->attempt.launch.angle_tenths - shown.angle_tenths) *
            LESSER(step, AIMING_STEPS) / AIMING_STEPS;
        shown.power_hundredths = meter_power(
            charge->meter,
            meter_step(charge->meter, turn->attempt.launch.power_hundredths) *
                GREATER(step + DRAWING_STEPS - turn->animation.steps, 0) /
                DRAWING_STEPS);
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

static enum turn_event
launch(struct turn *turn, nanos now)
{
    struct launch thrown = turn->attempt.launch;
    struct field released = turn_field_at_release(turn);

    /* The last arrow's banner must not be read as this one's. */
    turn->celebration.banner.words[0] = '\0';
    turn_dismiss_setback(turn);
    turn->power_before = own_last(turn)->launch.power_hundredths;
    own_last(turn)->launch = thrown;
    turn->input.angle_tenths = thrown.angle_tenths;
    if (turn->attempt.fumbled)
        thrown.power_hundredths = FUMBLE_POWER;
    animation_launch(&turn->animation, thrown, &released, now);
    turn->first_step = released.step;
    return TURN_LAUNCHED;
}

/* It leaves at the step that the player saw, and catches up, so that nothing
 * jumps. */
static enum turn_event
throw_at(struct turn *turn, struct launch thrown, bool fumbled, nanos now)
{
    const struct charge *charge = &turn->input.charge;
    int seen = turn->untimed
                   ? turn->stage.field.step
                   : motion_step(&turn->motion,
                                 step_time(charge->began, charge->shown_step));

    turn->attempt.launch = thrown;
    turn->attempt.fumbled = fumbled;
    turn->attempt.step = field_at(&turn->stage.field, seen).step;
    launch(turn, now);
    if (things_move(turn) && !turn->untimed) {
        animation_catch_up(&turn->animation,
                           motion_step(&turn->motion, now) - seen, now);
        show_step(turn, seen + turn->animation.step);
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
        own_last(turn)->launch.power_hundredths = turn->power_before;
        animation_enter(&turn->animation, PHASE_AIMING, 0, now);
    }
    return flying || result == CHARGE_STALLED || result == CHARGE_BUNCHED
               ? TURN_GIVEN_BACK
               : TURN_NOTHING;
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
        things_move(turn)) {
        show_step(turn,
                  turn->stage.field.step +
                      (action == ACTION_LATER ? MOMENT_STEPS : -MOMENT_STEPS));
        own_last(turn)->set_step = turn->stage.field.step;
        turn_renew_band(turn, turn->stage.field.step);
    }
    if (!untimed_set_power(&turn->set_power, turn->input.charge.meter, event,
                           viewport) &&
        event->type != EVENT_POINT)
        aim(turn, event, viewport);
    return TURN_NOTHING;
}

static enum turn_event
finish(struct turn *turn, nanos now)
{
    struct field released = turn_field_at_release(turn);

    if (turn->celebration.banner.arrow_stays)
        stage_add_arrow(&turn->stage, turn_flight(turn), &released, turn->seat);
    take_in_hand(turn, now);
    return TURN_OVER;
}

/* The step at which it goes in or touches the rim; 0 if it does neither. */
static int
step_at_rim(const struct flight *flight)
{
    if (flight_touched_rim(flight))
        return flight->first_bounce_step;
    return flight_went_in(flight) ? flight->steps : 0;
}

/* The close-up stays until the arrow has ended its flight. */
bool
turn_is_in_suspense(const struct turn *turn)
{
    int at_rim = step_at_rim(turn_flight(turn));

    return turn->deciding && !turn->calm &&
           turn->animation.phase == PHASE_FLYING && at_rim > 0 &&
           turn->animation.step >= at_rim - SUSPENSE_STEPS;
}

static int
drama_now(const struct turn *turn)
{
    int since_bounce = trajectory_since_bounce(&turn->animation.trajectory,
                                               turn->animation.step);

    if (turn_is_in_suspense(turn) && since_bounce < SUSPENSE_STEPS / 2)
        return SUSPENSE_PERCENT;
    return since_bounce >= 0 && turn->scripted ? TUMBLING_PERCENT : FULL_SPEED;
}

static enum turn_event
play_on(struct turn *turn, nanos now)
{
    struct animation *animation = &turn->animation;
    bool ended = animation_advance(animation, now);

    show_step(turn,
              turn->first_step + (animation->phase == PHASE_WINDING_UP
                                      ? steps_to_catch_up(turn) *
                                            animation->step / animation->steps
                                      : animation->step));

    if (animation->phase == PHASE_FLYING) {
        trail_follow(&own_last(turn)->trail, &animation->trajectory,
                     animation->step);
        animation_set_drama(animation, drama_now(turn), now);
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

static void
begin_charge(struct turn *turn, const struct event *press, nanos now)
{
    turn_dismiss_setback(turn);
    if (!things_move(turn))
        return;
    motion_wait_for_meter(&turn->motion, press->seen, now);
    show_step(turn, turn->motion.held);
    turn_renew_band(turn, turn->motion.base);
    /* Where things move, the press is timed too. */
    turn->input.press_was_blind = press->freeze.is_on;
}

static void
switch_timing(struct turn *turn, nanos now)
{
    turn->untimed = turn->meter.instant = !turn->untimed;
    motion_start(&turn->motion, turn->stage.field.step, now);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        turn->last[seat].set_step = turn->stage.field.step;
    turn_renew_band(turn, turn->stage.field.step);
}

/* A press that has had its throw, such as a fumble, is no news. */
static void
tell_of_early_press(struct turn *turn)
{
    if (turn_is_idle(turn) && !turn->resting && !turn->untimed &&
        !turn->input.press_is_held)
        setbacks_take_early_press(&turn->setbacks);
}

/* False for any event that does not answer, or cause, a setback. */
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
            const struct viewport *viewport, nanos now)
{
    bool in_hand = is_in_hand(turn);
    bool pressed = input_is_fresh_press(&turn->input, event, now);

    motion_wake(&turn->motion, now);
    if (turn_waits_for_moment(turn))
        show_step(turn, motion_advance(&turn->motion, now));
    if (handle_setback(turn, event, now))
        return TURN_NOTHING;
    if (in_hand && turn->resting) {
        if (event->type != EVENT_PRESS &&
            (!turn->untimed || event->type == EVENT_KEY))
            aim(turn, event, viewport);
        input_handle(&turn->input, event, now, false);
        return TURN_NOTHING;
    }
    if (in_hand && turn->untimed)
        return handle_untimed(turn, event, viewport, now);
    /* A finger that skips, or a pointer that wanders, must not lose a set aim.
     */
    if (!turn->scripted && (in_hand || event->type == EVENT_KEY ||
                            (event->type != EVENT_PRESS && !turn->untimed)))
        aim(turn, event, viewport);

    bool was_charging = turn->input.charge.running;
    enum charge_result result = input_handle(&turn->input, event, now, in_hand);

    if (turn->input.charge.running && !was_charging)
        begin_charge(turn, event, now);
    else if (event->key == ' ' && event->type == EVENT_KEY && !was_charging)
        tell_of_early_press(turn);
    if (in_hand)
        return follow_charge(turn, result, false, now);
    return pressed && may_skip(turn) ? turn_skip(turn, now) : TURN_NOTHING;
}

enum turn_event
turn_skip(struct turn *turn, nanos now)
{
    animation_skip(&turn->animation, now);
    return play_on(turn, now);
}

enum turn_event
turn_advance(struct turn *turn, nanos now,
             const struct link_status *link_status)
{
    celebration_advance(&turn->celebration, now);
    if (!is_in_hand(turn))
        return play_on(turn, now);
    if (turn->animation.phase == PHASE_FLYING)
        animation_advance(&turn->animation, now);
    if (!turn->untimed)
        show_step(turn, motion_advance(&turn->motion, now));
    return follow_charge(turn, input_advance(&turn->input, now, link_status),
                         true, now);
}

void
turn_run(struct turn *turn, const struct ui *ui,
         const struct link_status *link_status,
         void (*take_event)(void *context, enum turn_event news), void *context)
{
    enum turn_event news;

    turn->calm = ui->canvas.display.calm;
    while ((news = turn_advance(turn, ui->clock.now, link_status)) !=
           TURN_NOTHING)
        take_event(context, news);
}

bool
turn_is_idle(const struct turn *turn)
{
    return turn->animation.phase == PHASE_AIMING && !turn->input.charge.running;
}

bool
turn_waits_for_moment(const struct turn *turn)
{
    return things_move(turn) && !turn->untimed && turn_is_idle(turn);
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

/* While the throw moves, the celebration keeps step with it, and adds no
 * frames. */
nanos
turn_deadline(const struct turn *turn, nanos now)
{
    nanos due = throw_deadline(turn, now),
          next_move = celebration_deadline(&turn->celebration);

    return due <= step_time(now, 1) ? due : LESSER(due, next_move);
}

void
turn_tell_ui(const struct turn *turn, enum turn_event news, struct ui *ui)
{
    if ((news == TURN_OVER || news == TURN_GIVEN_BACK) && !turn->scripted &&
        !turn->input.charge.running)
        ui_guard_input(ui);
    if (news == TURN_GIVEN_BACK && turn->input.tap_is_owed)
        ui_expect_stray_tap(ui);
    if (turn->setbacks.showing >= SETBACK_MANY_STALLS)
        preferences_set_for_this_run(&ui->preferences, SETTING_UNTIMED,
                                     turn->untimed);
    if (news == TURN_LANDED && flight_went_in(turn_flight(turn)) &&
        !turn->scripted)
        ui->bell_is_due =
            preferences_value(&ui->preferences, SETTING_BELL) != 0;
}
