#include "play/input.h"

#include "widgets/keys.h"

/* How long a release of Space may still prove to be part of a repeat. */
#define RELEASE_DOUBT MILLISECONDS(100)
/* The shorter wait on a terminal that is known to do so. The arrow stays in the
 * hand until it is over. */
#define RELEASE_PROOF MILLISECONDS(25)
/* A release this soon after a long freeze was a reflex to the meter's leap. */
#define REFLEX_TIME MILLISECONDS(200)

void
input_aim(struct throw_input *input, const struct event *event,
          const struct viewport *viewport)
{
    /* The tap that lets go may land anywhere. */
    if (input->trigger != TRIGGER_TOUCH || event->type == EVENT_KEY)
        input->angle_tenths =
            aim_handle(&input->aim, input->angle_tenths, event, viewport,
                       input->charge.running);
}

static bool
key_seems_up(const struct throw_input *input)
{
    return input->trigger == TRIGGER_KEY && input->charge.noted;
}

/*
 * Whether a frozen picture spoilt the release. People let go by the meter's
 * rhythm, so the picture must have been moving for `long_enough`. A meter that
 * waits at full power has no rhythm to lose.
 */
static bool
picture_froze(const struct throw_input *input, int step, nanos long_enough)
{
    const struct charge *charge = &input->charge;

    if (!charge->meter->fumbles && step == meter_last_step(charge->meter))
        return false;
    return input->release.freeze.is_on ||
           step_time(charge->began, step) - input->release.freeze.ended <
               long_enough;
}

bool
input_seems_thrown(const struct throw_input *input)
{
    bool second_tap = input->trigger == TRIGGER_TAPS &&
                      input->taps.count == 1 && input->taps.habit == HABIT_TAPS;

    return charge_note_would_throw(&input->charge) &&
           !picture_froze(input, input->charge.noted_step, REFLEX_TIME) &&
           (second_tap ||
            (key_seems_up(input) && !input->releases_before_repeats));
}

static void
begin_charge(struct throw_input *input, enum trigger trigger, nanos now)
{
    input->trigger = trigger;
    input->press_is_held = trigger != TRIGGER_TAPS;
    input->pressed_while_frozen = false;
    charge_begin(&input->charge, now);
}

static void
remember_release_state(struct throw_input *input, struct freeze freeze,
                       nanos now)
{
    input->release.angle_tenths = input->angle_tenths;
    input->release.freeze = freeze;
    input->release.time = now;
}

static void
note_possible_release(struct throw_input *input, const struct event *event,
                      nanos now, bool stop_meter)
{
    charge_note(&input->charge, event->seen, stop_meter);
    remember_release_state(input, event->freeze, now);
}

/* Cancels the charge, unless the key is up or the arrow is seen to fly. */
static enum charge_result
cancel(struct throw_input *input)
{
    if (key_seems_up(input) || input_seems_thrown(input))
        return charge_release(&input->charge, 0);
    return charge_drop(&input->charge, CHARGE_CANCELLED);
}

/*
 * A second press means that a release was lost, so it cancels. The mouse does
 * not disturb a charge begun by Space, nor Space one begun by the mouse.
 */
static enum charge_result
begin_or_cancel(struct throw_input *input, enum trigger trigger, nanos now,
                bool may_begin)
{
    if (input->trigger == trigger)
        return cancel(input);
    if (input->trigger == TRIGGER_NONE && may_begin)
        begin_charge(input, trigger, now);
    return CHARGE_PENDING;
}

static void
space_without_release(struct throw_input *input, const struct event *event,
                      nanos now, bool may_begin)
{
    struct taps *taps = &input->taps;
    bool begins = may_begin && input->trigger == TRIGGER_NONE &&
                  !taps_space_is_held(taps, now);

    if (input->trigger == TRIGGER_TAPS) {
        taps_hear(taps, now, taps->count == 0);
        note_possible_release(input, event, now,
                              ++taps->count == 1 && taps->habit != HABIT_HOLDS);
        return;
    }
    taps_hear(taps, now, begins);
    if (begins)
        begin_charge(input, TRIGGER_TAPS, now);
}

static enum charge_result
space_down(struct throw_input *input, const struct event *event, nanos now,
           bool may_begin)
{
    if (event->repeat && key_seems_up(input)) {
        input->releases_before_repeats = true;
        charge_drop_note(&input->charge);
    }
    if (event->repeat)
        return CHARGE_PENDING;
    if (input->trigger == TRIGGER_TOUCH)
        return charge_release(&input->charge, event->seen);
    if (event->up_coming && input->trigger != TRIGGER_TAPS)
        return begin_or_cancel(input, TRIGGER_KEY, now, may_begin);
    space_without_release(input, event, now, may_begin);
    return CHARGE_PENDING;
}

/* A charge that began as taps may end with the terminal's first key release. */
static void
space_up(struct throw_input *input, const struct event *event, nanos now)
{
    input->taps.held_until = 0;
    if (key_seems_up(input) ||
        (input->trigger != TRIGGER_KEY && input->trigger != TRIGGER_TAPS))
        return;
    input->trigger = TRIGGER_KEY;
    input->taps.count = 0;
    input->taps.last = now;
    input->taps.silence = 0;
    note_possible_release(input, event, now, true);
}

/* Any other key ends Space's repeat, which must not pass for letting go. */
static void
stop_repeat(struct throw_input *input)
{
    taps_expect_fresh_press(&input->taps);
    /* A single Space was the second tap, so it still throws. */
    if (input->taps.count > 1) {
        input->taps.count = 0;
        charge_drop_note(&input->charge);
    }
}

static enum charge_result
other_key(struct throw_input *input, const struct event *event, nanos now,
          bool may_begin)
{
    enum action action = key_action(event);
    enum charge_result result = CHARGE_PENDING;

    if (action == ACTION_THROW && input->trigger == TRIGGER_NONE)
        result = begin_or_cancel(input, TRIGGER_TOUCH, now, may_begin);
    else if (action == ACTION_ENTER || action == ACTION_THROW)
        result = charge_release(&input->charge, event->seen);
    else if (action == ACTION_BACK)
        result = cancel(input);
    stop_repeat(input);
    return result;
}

/* A click on the Throw button only starts the meter. */
static enum charge_result
throw_button_up(struct throw_input *input, const struct event *event)
{
    bool was_held = input->press_is_held && event->click == CLICK_HELD &&
                    event->seen - input->charge.began >= SHORTEST_HOLD;

    return was_held ? charge_release(&input->charge, event->seen)
                    : CHARGE_PENDING;
}

static enum charge_result
button_up(struct charge *charge, const struct event *event)
{
    static const enum charge_result instead[] = {
        [CLICK_TAP] = CHARGE_ONLY_AIMED,
        [CLICK_FIRST_TAP] = CHARGE_FIRST_TAP,
        [CLICK_BUNCHED] = CHARGE_BUNCHED};

    return event->click == CLICK_HELD
               ? charge_release(charge, event->seen)
               : charge_drop(charge, instead[event->click]);
}

static enum charge_result
dispatch(struct throw_input *input, const struct event *event, nanos now,
         bool may_begin)
{
    struct charge *charge = &input->charge;
    bool by_button = input->trigger == TRIGGER_BUTTON;

    switch (event->type) {
    case EVENT_KEY:
        return (event->key == ' ' ? space_down : other_key)(input, event, now,
                                                            may_begin);
    case EVENT_KEY_UP:
        if (event->key == ' ')
            space_up(input, event, now);
        return CHARGE_PENDING;
    case EVENT_PRESS:
        if (input->trigger == TRIGGER_TOUCH)
            return charge_release(charge, event->seen);
        return begin_or_cancel(input, TRIGGER_BUTTON, now, may_begin);
    case EVENT_RELEASE:
        if (input->trigger == TRIGGER_TOUCH)
            return throw_button_up(input, event);
        return by_button ? button_up(charge, event) : CHARGE_PENDING;
    case EVENT_POINT: /* the button came up, and we never heard when */
        return by_button ? charge_drop(charge, CHARGE_CANCELLED)
                         : CHARGE_PENDING;
    case EVENT_CANCEL:
        return cancel(input);
    default:
        return CHARGE_PENDING;
    }
}

static bool
link_is_to_blame(const struct throw_input *input, enum charge_result result)
{
    int step = input->charge.shown_step;

    if (result == CHARGE_FUMBLED)
        return picture_froze(input, step, REACTION_TIME);
    return (result == CHARGE_THROWN || result == CHARGE_TOO_SHORT) &&
           picture_froze(input, step, REFLEX_TIME);
}

static enum charge_result
end_charge(struct throw_input *input, enum charge_result result,
           bool may_be_held)
{
    struct taps *taps = &input->taps;

    if (result == CHARGE_PENDING)
        return result;
    if (link_is_to_blame(input, result))
        result = CHARGE_STALLED;
    else if (result == CHARGE_TOO_SHORT &&
             input->release.time - input->charge.began <= LONGEST_TAP)
        result = CHARGE_BUNCHED;
    if (result == CHARGE_THROWN && taps->count > 0)
        taps->habit = taps->count == 1 ? HABIT_TAPS : HABIT_HOLDS;
    /* After a failed throw, the next Space is a new try and no repeat. */
    if (result != CHARGE_THROWN && result != CHARGE_FUMBLED && !may_be_held)
        taps_expect_fresh_press(taps);
    input->trigger = TRIGGER_NONE;
    taps->count = 0;
    return result;
}

enum charge_result
input_handle(struct throw_input *input, const struct event *event, nanos now,
             bool may_begin)
{
    if (!input->charge.noted)
        remember_release_state(input, event->freeze, now);
    input->expects_stray_tap = false;

    enum charge_result result = dispatch(input, event, now, may_begin);

    if (event->type == EVENT_RELEASE ||
        (event->type == EVENT_KEY_UP && event->key == ' '))
        input->press_is_held = false;
    /* Unlike Esc, the right button does not stop Space from repeating. */
    return end_charge(input, result, event->type == EVENT_CANCEL);
}

static enum charge_result
pass_time(struct throw_input *input, nanos now, const struct link_status *link)
{
    struct charge *charge = &input->charge;

    if (key_seems_up(input) && !input->releases_before_repeats)
        return now - input->taps.last >= RELEASE_DOUBT
                   ? charge_release(charge, 0)
                   : charge_advance(charge, now, 0);
    if (link->overdue >= STALL || input->pressed_while_frozen)
        return input_seems_thrown(input) ? charge_release(charge, 0)
                                         : charge_drop(charge, CHARGE_STALLED);
    if (taps_have_stopped(&input->taps) ||
        (key_seems_up(input) && input->taps.silence >= RELEASE_PROOF))
        return charge_release(charge, 0);
    return charge_advance(charge, now, link->seen);
}

enum charge_result
input_advance(struct throw_input *input, nanos now,
              const struct link_status *link)
{
    if (!input->charge.noted)
        remember_release_state(input, link->freeze, now);
    taps_pass_time(&input->taps, now, link->heard);
    input->expects_stray_tap =
        input->trigger == TRIGGER_TOUCH ||
        (input->trigger == TRIGGER_TAPS && !input->charge.noted);

    enum charge_result result = pass_time(input, now, link);

    /* The button may have come up in good time, with its release lost. */
    if (result == CHARGE_FUMBLED && link->release_may_be_lost)
        result = CHARGE_STALLED;
    return end_charge(input, result, false);
}

bool
input_is_fresh_press(const struct throw_input *input, const struct event *event,
                     nanos now)
{
    return event_is_press(event) &&
           !(event->key == ' ' && taps_space_is_held(&input->taps, now));
}
