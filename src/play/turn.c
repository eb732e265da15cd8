#include "play/turn.h"

/* A scripted thrower takes this long to aim, and then to draw back. */
#define AIMING_STEPS 10
#define DRAWING_STEPS 20
/* A wind-up also lets a moving field reach the step of the scripted throw. */
#define LONGEST_WIND_UP_STEPS 70
#define SHORTEST_CATCH_UP_STEPS 15
/* A deciding arrow slows down for its last steps before the pot. */
#define SUSPENSE_STEPS 14
#define SUSPENSE_PERCENT 22
/* A scripted arrow speeds up after a bounce, to shorten the wait. */
#define TUMBLING_PERCENT 160
/* A fumbled arrow only tumbles out of the hand. */
#define FUMBLE_POWER 150

static struct last_throw *
last_throw(struct turn *turn)
{
    return &turn->last[turn->seat];
}

void
turn_show_step(struct turn *turn, int step)
{
    if (turn_has_motion(turn))
        turn->tableau.field = field_at(&turn->tableau.field, step);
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
    motion_start(&turn->motion, turn->tableau.field.step, now);
}

void
turn_init(struct turn *turn, const struct meter *meter, bool untimed,
          bool guided, nanos now)
{
    turn->meter = *meter;
    turn->meter.instant = untimed;
    motion_wake(&turn->motion, now);
    turn->untimed = untimed;
    turn->animation.pace = FULL_SPEED;
    turn->guided = guided;
    turn->tableau.mood = MOOD_WATCHING;
    turn->input.charge.meter = &turn->meter;
    for (int seat = 0; seat < MOST_SEATS; seat++)
        turn->last[seat].launch.angle_tenths = FIRST_ANGLE_TENTHS;
}

/* Cancels any charge, and forgets that its press may still be down. */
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
    turn->tableau.spent_count = 0;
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
    turn->tableau.spent_count = 0;
    turn->celebration = (struct celebration){0};
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        turn->last[seat].trail.count = 0;
        turn->last[seat].coaching.has_aim = false;
    }
}

void
turn_add_arrow(struct turn *turn, int seat, const struct flight *flight,
               const struct field *released)
{
    tableau_add_arrow(&turn->tableau, flight, released, seat);
}

void
turn_recall(struct turn *turn, int seat, struct attempt attempt,
            const struct field *field)
{
    if (attempt.fumbled || attempt.passed)
        return;

    struct field released = field_at(field, attempt.step);
    struct flight flight = flight_throw(attempt.launch, &released);

    turn_add_arrow(turn, seat, &flight, &released);
    turn->last[seat].launch = attempt.launch;
}

void
turn_light_rings(struct turn *turn, unsigned rings)
{
    turn->tableau.threaded = rings;
}

void
turn_say(struct turn *turn, int seat, const char *remark)
{
    coach_say(&turn->last[seat].coaching, remark);
}

void
turn_set_pace(struct turn *turn, int percent, nanos now)
{
    animation_set_speed(&turn->animation, percent, turn->animation.slow_motion,
                        now);
}

void
turn_call(struct turn *turn, enum call call)
{
    if (!field_has_fine_way(&turn->tableau.field))
        call = CALL_PLAIN;
    turn->attempt.call = call;
    turn->tableau.lit = call == CALL_FINE ? LIT_FINE : LIT_MOUTH;
}

/* How many steps the field moves on during a wind-up. */
static int
steps_to_catch_up(const struct turn *turn)
{
    if (!turn_has_motion(turn))
        return 0;
    return SHORTEST_CATCH_UP_STEPS +
           field_at(&turn->tableau.field, turn->attempt.step -
                                              turn->first_step -
                                              SHORTEST_CATCH_UP_STEPS)
               .step;
}

static void
wind_up(struct turn *turn, struct attempt attempt, nanos now)
{
    if (attempt.fumbled)
        attempt.launch.power_hundredths = FULL_POWER;
    turn->attempt = attempt;
    turn->scripted = true;
    turn->first_step = turn->tableau.field.step;
    last_throw(turn)->coaching.has_aim &= !turn_has_motion(turn);

    int steps = steps_to_catch_up(turn) / 2;

    animation_enter(
        &turn->animation, PHASE_WINDING_UP,
        CLAMP(steps, AIMING_STEPS + DRAWING_STEPS, LONGEST_WIND_UP_STEPS), now);
}

void
turn_begin(struct turn *turn, const struct turn_plan *plan, nanos now)
{
    const struct field *field = plan->field;
    int seat = plan->seat;
    struct field moved_on =
        field_at(field, turn->untimed ? turn->last[seat].set_step
                                      : turn->tableau.field.step);

    for (int other = 0;
         other < MOST_SEATS && !field_equal(field, &turn->tableau.field);
         other++)
        turn->last[other].coaching.has_aim = false;
    turn->seat = seat;
    turn->has_won = false;
    turn->deciding = plan->is_deciding;
    turn->resting = plan->is_resting;
    turn->takes_calls = plan->takes_calls;
    turn->tableau.view = plan->view;
    turn->tableau.thrower = plan->thrower;
    turn->tableau.costume = plan->costume;
    turn->tableau.attire = plan->attire;
    turn->tableau.lit = LIT_NOTHING;
    turn->tableau.marks_fine_way = plan->marks_fine_way;
    tableau_set_field(&turn->tableau, &moved_on);
    turn->input.angle_tenths = last_throw(turn)->launch.angle_tenths;
    turn->set_power = last_throw(turn)->launch.power_hundredths;
    if (turn->set_power == 0)
        turn->set_power =
            meter_power(&turn->meter, meter_step(&turn->meter, FULL_POWER) / 2);
    if (plan->script != NULL)
        wind_up(turn, *plan->script, now);
    if (plan->takes_calls)
        turn_call(turn, plan->script != NULL ? plan->script->call : plan->call);
}

void
turn_show_result(struct turn *turn, struct turn_result result, nanos now)
{
    struct field released = turn_field_at_release(turn);
    struct attempt attempt = turn->attempt;
    struct meter meter = turn->meter;

    meter.instant &= !turn->scripted;
    /* Where nothing is called, an ear is as good as the mouth. */
    if (!turn->takes_calls) {
        attempt.call =
            turn_flight(turn)->fate == FATE_EAR ? CALL_FINE : CALL_PLAIN;
        result.goal = goal_of(call_goal(attempt.call));
    }
    last_throw(turn)->coaching = coach_judge(
        &attempt, result.goal, turn_flight(turn), &released, &meter);
    turn->celebration = celebration_begin(result.banner, turn_flight(turn),
                                          &released, turn->seat, now);
    turn->first_step = turn->tableau.field.step;
    animation_enter(&turn->animation, PHASE_RESULT, result.banner.hold_steps,
                    now);
}

void
turn_show_winner(struct turn *turn, enum occupant winner,
                 const struct costume *costume, int seat, nanos now)
{
    turn->has_won = true;
    turn->tableau.thrower = winner;
    turn->tableau.costume = costume;
    turn->tableau.attire.thrower = seat;
    turn->celebration = celebration_for_winner(now);
    coach_say(&last_throw(turn)->coaching, "");
}

struct goal
turn_goal(const struct turn *turn)
{
    return goal_of_call(&turn->tableau.field, turn->attempt.call);
}

struct field
turn_field_at_release(const struct turn *turn)
{
    return field_at(&turn->tableau.field, turn->attempt.step);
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

void
turn_launch(struct turn *turn, nanos now)
{
    struct launch thrown = turn->attempt.launch;
    struct field released = turn_field_at_release(turn);

    /* The last arrow's banner must not be read as this one's. */
    turn->celebration.banner.words[0] = '\0';
    turn_dismiss_setback(turn);
    turn->power_before = last_throw(turn)->launch.power_hundredths;
    last_throw(turn)->launch = thrown;
    turn->input.angle_tenths = thrown.angle_tenths;
    if (turn->attempt.fumbled)
        thrown.power_hundredths = FUMBLE_POWER;
    animation_launch(&turn->animation, thrown, &released, now);
    turn->first_step = released.step;
}

static enum turn_event
finish_result(struct turn *turn, nanos now)
{
    struct field released = turn_field_at_release(turn);

    if (turn->celebration.banner.arrow_stays)
        turn_add_arrow(turn, turn->seat, turn_flight(turn), &released);
    take_in_hand(turn, now);
    return TURN_OVER;
}

/* The step at which the arrow goes in or touches the rim, or 0. */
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
slow_motion_now(const struct turn *turn)
{
    int since_bounce = trajectory_since_bounce(&turn->animation.trajectory,
                                               turn->animation.step);

    if (turn_is_in_suspense(turn) && since_bounce < SUSPENSE_STEPS / 2)
        return SUSPENSE_PERCENT;
    return since_bounce >= 0 && turn->scripted ? TUMBLING_PERCENT : FULL_SPEED;
}

enum turn_event
turn_play_on(struct turn *turn, nanos now)
{
    struct animation *animation = &turn->animation;
    bool ended = animation_advance(animation, now);

    turn_show_step(turn, turn->first_step +
                             (animation->phase == PHASE_WINDING_UP
                                  ? steps_to_catch_up(turn) * animation->step /
                                        animation->steps
                                  : animation->step));

    if (animation->phase == PHASE_FLYING) {
        trail_follow(&last_throw(turn)->trail, &animation->trajectory,
                     animation->step);
        animation_set_speed(animation, animation->pace, slow_motion_now(turn),
                            now);
        return ended ? TURN_LANDED : TURN_NOTHING;
    }
    if (!ended)
        return TURN_NOTHING;
    if (animation->phase == PHASE_RESULT)
        return finish_result(turn, now);
    turn_launch(turn, now);
    return TURN_LAUNCHED;
}

enum turn_event
turn_skip(struct turn *turn, nanos now)
{
    animation_seek(&turn->animation, turn->animation.steps, now);
    return turn_play_on(turn, now);
}

bool
turn_is_idle(const struct turn *turn)
{
    return turn->animation.phase == PHASE_AIMING && !turn_is_charging(turn);
}

bool
turn_waits_for_moment(const struct turn *turn)
{
    return turn_has_motion(turn) && !turn->untimed && turn_is_idle(turn);
}

static bool
band_applies(const struct turn *turn)
{
    const struct coaching *coaching = &turn->last[turn->seat].coaching;

    return coaching->has_aim &&
           (!turn->takes_calls ||
            goal_call(coaching->goal, &turn->tableau.field) ==
                turn->attempt.call);
}

bool
turn_band_is_stale(const struct turn *turn)
{
    return turn->last[turn->seat].coaching.angle_tenths !=
           turn_shown(turn).angle_tenths;
}

struct band
turn_band(const struct turn *turn)
{
    return band_applies(turn) && !turn_waits_for_moment(turn)
               ? turn->last[turn->seat].coaching.band
               : (struct band){0};
}

void
turn_find_band(struct turn *turn)
{
    struct coaching *coaching = &last_throw(turn)->coaching;

    if (band_applies(turn) && !turn_band_is_stale(turn) &&
        coaching->band.steps > 0)
        return;
    coaching->angle_tenths = turn_shown(turn).angle_tenths;
    coaching->has_aim = true;
    coaching->goal = turn_goal(turn);
    coaching->band = band_find(&turn->tableau.field, &turn->meter,
                               coaching->angle_tenths, coaching->goal, 0);
}

void
turn_renew_band(struct turn *turn, int step)
{
    struct coaching *coaching = &last_throw(turn)->coaching;
    struct field pressed = field_at(&turn->tableau.field, step);

    if (coaching->has_aim)
        coaching->band = band_nearest(
            &pressed, &turn->meter, coaching->angle_tenths, coaching->goal,
            meter_step(&turn->meter,
                       last_throw(turn)->launch.power_hundredths));
}
