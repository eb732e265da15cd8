#include "screens/pitch.h"

#include <stdio.h>

#include "screens/grip.h"
#include "screens/keys.h"
#include "screens/verdict.h"

#define STEPS_PER_TRAIL_DOT 4
#define SWING_STEPS 24
/* A fumbled arrow only tumbles out of the hand. */
#define FUMBLE_POWER 150

static struct hand *
hand_in_turn(struct pitch *pitch)
{
    return &pitch->hands[pitch->stage.player];
}

void
pitch_init(struct pitch *pitch, struct session *session,
           const struct meter *meter)
{
    *pitch = (struct pitch){.session = session, .charge.meter = meter};
    for (int i = 0; i < MOST_PLAYERS; i++)
        pitch->hands[i].angle_tenths = FIRST_ANGLE_TENTHS;
}

void
pitch_clear(struct pitch *pitch)
{
    pitch->landings = pitch->in_pot = 0;
    for (int i = 0; i < MOST_PLAYERS; i++) {
        pitch->hands[i].trail_dots = 0;
        pitch->hands[i].band.steps = 0;
    }
}

void
pitch_leave_arrow(struct pitch *pitch, const struct flight *flight, int player)
{
    if (flight->fate == FATE_CAUGHT || flight->fate == FATE_OUT)
        return;
    pitch->landed[pitch->landings++ % MOST_LANDED] = (struct landed){
        pose_at_rest(flight, &pitch->stage.field, pitch->in_pot), player};
    pitch->in_pot += flight->fate == FATE_POT || flight->fate == FATE_EAR;
}

static void
enter(struct pitch *pitch, enum phase phase)
{
    pitch->phase = phase;
    pitch->began = pitch->session->now;
    pitch->step = 0;
}

void
pitch_script(struct pitch *pitch, struct attempt attempt)
{
    pitch->attempt = attempt;
    if (attempt.fumbled)
        pitch->attempt.launch.power_hundredths = FULL_POWER;
    pitch->scripted = true;
    enter(pitch, PHASE_WINDING_UP);
}

void
pitch_mark(struct pitch *pitch, struct moment moment)
{
    pitch->moment = moment;
}

static int
wind_up_steps(const struct pitch *pitch)
{
    return SWING_STEPS + meter_step(pitch->charge.meter,
                                    pitch->attempt.launch.power_hundredths);
}

struct launch
pitch_shown(const struct pitch *pitch)
{
    const struct hand *hand = &pitch->hands[pitch->stage.player];
    struct launch shown = {hand->angle_tenths, hand->power_hundredths};

    if (pitch->phase == PHASE_WINDING_UP) {
        shown.angle_tenths +=
            (pitch->attempt.launch.angle_tenths - shown.angle_tenths) *
            LESSER(pitch->step, SWING_STEPS) / SWING_STEPS;
        shown.power_hundredths = meter_power(
            pitch->charge.meter, GREATER(pitch->step - SWING_STEPS, 0));
    } else if (pitch->charge.grip != GRIP_NONE) {
        shown.power_hundredths = charge_power(&pitch->charge);
    }
    return shown;
}

static enum pitch_news
launch(struct pitch *pitch)
{
    struct hand *hand = hand_in_turn(pitch);
    struct launch thrown = pitch->attempt.launch;

    hand->angle_tenths = thrown.angle_tenths;
    hand->power_hundredths = thrown.power_hundredths;
    if (pitch->attempt.fumbled)
        thrown.power_hundredths = FUMBLE_POWER;
    pitch->flight = flight_launch(thrown);
    pitch->speed = vec_length(pitch->flight.velocity);
    enter(pitch, PHASE_FLYING);
    return PITCH_LAUNCHED;
}

/* `noted` says that the throw was fixed a moment ago, by a second tap. */
static enum pitch_news
take_charge_result(struct pitch *pitch, enum charge_result result, bool noted)
{
    struct hand *hand = hand_in_turn(pitch);

    if (result == CHARGE_TOO_SHORT || result == CHARGE_CANCELLED) {
        snprintf(hand->verdict, sizeof hand->verdict, "%s",
                 result == CHARGE_CANCELLED ? "Cancelled"
                                            : "Too quick: let the meter rise");
        hand->verdict_ink = INK_TEXT;
    }
    if (result != CHARGE_THROWN && result != CHARGE_FUMBLED)
        return PITCH_NOTHING;
    pitch->attempt.launch =
        (struct launch){noted ? pitch->noted_angle : hand->angle_tenths,
                        charge_power(&pitch->charge)};
    pitch->attempt.fumbled = result == CHARGE_FUMBLED;
    return launch(pitch);
}

/* The new trail replaces the old dot by dot, which keeps each frame small. */
static void
fly_until(struct pitch *pitch, int64_t step)
{
    struct flight *flight = &pitch->flight;
    struct hand *hand = hand_in_turn(pitch);

    while (flight->fate == FATE_FLYING && flight->steps < step) {
        int dot = flight->steps / STEPS_PER_TRAIL_DOT;
        bool due = flight->steps % STEPS_PER_TRAIL_DOT == 0;

        if (due)
            pitch->speed = vec_length(flight->velocity);
        if (due && dot < TRAIL_DOTS) {
            hand->trail[dot] = point_of(flight->tip);
            hand->trail_dots = GREATER(hand->trail_dots, dot + 1);
        }
        if (flight->bounces == 0)
            pitch->bounced_at = flight->steps + 1;
        flight_step(flight, &pitch->stage.field);
    }
}

static enum pitch_news
land(struct pitch *pitch)
{
    struct hand *hand = hand_in_turn(pitch);
    int dots = (pitch->flight.steps - 1) / STEPS_PER_TRAIL_DOT + 1;

    hand->trail_dots = LESSER(hand->trail_dots, dots);
    verdict_judge(hand, &pitch->attempt, &pitch->flight, &pitch->stage.field,
                  pitch->charge.meter);
    pitch->moment = (struct moment){0};
    enter(pitch, PHASE_MOMENT);
    return PITCH_LANDED;
}

static enum pitch_news
get_ready(struct pitch *pitch)
{
    if (pitch->moment.arrow_stays)
        pitch_leave_arrow(pitch, &pitch->flight, pitch->stage.player);
    pitch->scripted = false;
    enter(pitch, PHASE_AIMING);
    return PITCH_READY;
}

/* Any key hurries on whatever the player has no more say in. */
static enum pitch_news
skip(struct pitch *pitch)
{
    if (pitch->phase == PHASE_WINDING_UP)
        return launch(pitch);
    if (pitch->phase == PHASE_MOMENT)
        return get_ready(pitch);
    if (!pitch->scripted && pitch->flight.bounces == 0)
        return PITCH_NOTHING;
    fly_until(pitch, LONGEST_FLIGHT_STEPS);
    return land(pitch);
}

enum pitch_news
pitch_handle(struct pitch *pitch, const struct event *event)
{
    struct charge *charge = &pitch->charge;
    struct hand *hand = hand_in_turn(pitch);
    nanos now = pitch->session->now;
    bool aiming = pitch->phase == PHASE_AIMING;
    bool held = event->repeat ||
                (event->key == ' ' && charge_space_is_held(charge, now));
    int notes = charge->notes;

    if (!pitch->scripted)
        hand->angle_tenths = aim_handle(&pitch->aim, hand->angle_tenths, event,
                                        &pitch->session->canvas.viewport,
                                        charge->grip != GRIP_NONE);

    enum charge_result result = grip_handle(charge, event, now, aiming);

    if (charge->notes > notes)
        pitch->noted_angle = hand->angle_tenths;
    if (aiming)
        return take_charge_result(pitch, result, notes > 0);
    if ((event->type == EVENT_KEY && !held) || event->type == EVENT_PRESS)
        return skip(pitch);
    return PITCH_NOTHING;
}

enum pitch_news
pitch_advance(struct pitch *pitch, nanos seen)
{
    nanos now = pitch->session->now;
    bool noted = pitch->charge.notes > 0;

    pitch->step = (int)LESSER(steps_between(pitch->began, now), INT32_MAX);
    switch (pitch->phase) {
    case PHASE_AIMING:
        return take_charge_result(
            pitch, charge_advance(&pitch->charge, now, seen), noted);
    case PHASE_WINDING_UP:
        return pitch->step >= wind_up_steps(pitch) ? launch(pitch)
                                                   : PITCH_NOTHING;
    case PHASE_FLYING:
        fly_until(pitch, pitch->step);
        return pitch->flight.fate != FATE_FLYING ? land(pitch) : PITCH_NOTHING;
    default:
        return pitch->step >= pitch->moment.steps ? get_ready(pitch)
                                                  : PITCH_NOTHING;
    }
}

nanos
pitch_deadline(const struct pitch *pitch)
{
    if (pitch->phase == PHASE_AIMING)
        return charge_deadline(&pitch->charge, pitch->session->now);
    if (pitch->phase == PHASE_MOMENT && pitch->moment.steps == 0)
        return pitch->began;
    return step_time(pitch->began, pitch->step + 1);
}
