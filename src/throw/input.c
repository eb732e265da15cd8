#include "throw/input.h"

#include "shell/keys.h"

void
input_aim(struct throw_input *input, const struct event *event,
          const struct viewport *viewport)
{
    input->angle_tenths = aim_handle(&input->aim, input->angle_tenths, event,
                                     viewport, input->charge.running);
}

static void
begin(struct throw_input *input, enum trigger trigger, nanos now)
{
    input->trigger = trigger;
    charge_begin(&input->charge, now);
}

/*
 * A second press means that a release was lost, and cancels. The mouse does not
 * disturb a charge by Space, nor Space one by the mouse.
 */
static enum charge_result
press(struct throw_input *input, enum trigger trigger, nanos now,
      bool may_begin)
{
    if (input->trigger == trigger)
        return charge_cancel(&input->charge);
    if (input->trigger == TRIGGER_NONE && may_begin)
        begin(input, trigger, now);
    return CHARGE_PENDING;
}

static void
space_without_release(struct throw_input *input, nanos now, nanos seen,
                      bool may_begin)
{
    struct taps *taps = &input->taps;
    bool begins = may_begin && input->trigger == TRIGGER_NONE &&
                  !taps_space_is_held(taps, now);

    if (input->trigger == TRIGGER_TAPS) {
        taps_hear(taps, now, taps->count == 0);
        charge_note(&input->charge, seen, ++taps->count == 1);
        input->thrown_angle = input->angle_tenths;
        return;
    }
    taps_hear(taps, now, begins);
    if (begins)
        begin(input, TRIGGER_TAPS, now);
}

/* Any other key ends Space's repeat, which must not pass for letting go. */
static void
stop_repeat(struct throw_input *input)
{
    taps_expect_fresh_press(&input->taps);
    /* A single Space was a second tap, and stands. */
    if (input->taps.count > 1) {
        input->taps.count = 0;
        charge_drop_note(&input->charge);
    }
}

static enum charge_result
key(struct throw_input *input, const struct event *event, nanos now,
    bool may_begin)
{
    enum action action = key_action(event);
    enum charge_result result = CHARGE_PENDING;

    if (action == ACTION_CHARGE && event->up_coming &&
        input->trigger != TRIGGER_TAPS)
        return press(input, TRIGGER_KEY, now, may_begin);
    if (action == ACTION_CHARGE) {
        space_without_release(input, now, event->seen, may_begin);
        return CHARGE_PENDING;
    }
    if (action == ACTION_ENTER)
        result = charge_release(&input->charge, event->seen);
    else if (action == ACTION_BACK)
        result = charge_cancel(&input->charge);
    stop_repeat(input);
    return result;
}

static enum charge_result
dispatch(struct throw_input *input, const struct event *event, nanos now,
         bool may_begin)
{
    struct charge *charge = &input->charge;
    bool by_button = input->trigger == TRIGGER_BUTTON;

    switch (event->type) {
    case EVENT_KEY:
        return key(input, event, now, may_begin);
    case EVENT_KEY_UP:
        if (event->key == ' ' && input->trigger == TRIGGER_KEY)
            return charge_release(charge, event->seen);
        return CHARGE_PENDING;
    case EVENT_PRESS:
        return press(input, TRIGGER_BUTTON, now, may_begin);
    case EVENT_RELEASE:
        return by_button ? charge_release(charge, event->seen) : CHARGE_PENDING;
    case EVENT_POINT: /* the button came up, and we never heard when */
        return by_button ? charge_cancel(charge) : CHARGE_PENDING;
    case EVENT_CANCEL:
        return charge_cancel(charge);
    default:
        return CHARGE_PENDING;
    }
}

static enum charge_result
conclude(struct throw_input *input, enum charge_result result)
{
    if (result == CHARGE_PENDING)
        return result;
    input->trigger = TRIGGER_NONE;
    input->taps.count = 0;
    /* The player will try again at once. */
    if (result == CHARGE_TOO_SHORT || result == CHARGE_CANCELLED)
        taps_expect_fresh_press(&input->taps);
    return result;
}

static void
follow_aim(struct throw_input *input)
{
    if (!input->charge.noted)
        input->thrown_angle = input->angle_tenths;
}

enum charge_result
input_handle(struct throw_input *input, const struct event *event, nanos now,
             bool may_begin)
{
    follow_aim(input);
    return conclude(input, dispatch(input, event, now, may_begin));
}

enum charge_result
input_advance(struct throw_input *input, nanos now, nanos seen)
{
    follow_aim(input);
    return conclude(input, taps_have_stopped(&input->taps, now)
                               ? charge_release(&input->charge, seen)
                               : charge_advance(&input->charge, now, seen));
}

bool
input_is_fresh_press(const struct throw_input *input, const struct event *event,
                     nanos now)
{
    if (event->type != EVENT_KEY)
        return event->type == EVENT_PRESS;
    return !event->repeat &&
           !(event->key == ' ' && taps_space_is_held(&input->taps, now));
}
