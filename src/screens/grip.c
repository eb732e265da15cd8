#include "screens/grip.h"

#include "screens/keys.h"

/* The mouse does not disturb a charge by Space, nor Space one by the mouse. */
static enum charge_result
press(struct charge *charge, enum grip grip, nanos now, bool may_begin)
{
    if (charge->grip == grip || (charge->grip == GRIP_NONE && may_begin))
        return charge_press(charge, grip, now);
    return CHARGE_PENDING;
}

static enum charge_result
space(struct charge *charge, const struct event *event, nanos now,
      bool may_begin)
{
    if (event->up_coming && charge->grip != GRIP_TAPS)
        return press(charge, GRIP_KEY, now, may_begin);
    if (may_begin)
        return charge_space(charge, now, event->seen);
    charge_ignore_space(charge, now);
    return CHARGE_PENDING;
}

static enum charge_result
key(struct charge *charge, const struct event *event, nanos now, bool may_begin)
{
    enum action action = key_action(event);
    enum charge_result result = CHARGE_PENDING;

    if (action == ACTION_CHARGE)
        return space(charge, event, now, may_begin);
    if (action == ACTION_ENTER)
        result = charge_release(charge, event->seen);
    else if (action == ACTION_BACK)
        result = charge_cancel(charge);
    charge_other_key(charge);
    return result;
}

enum charge_result
grip_handle(struct charge *charge, const struct event *event, nanos now,
            bool may_begin)
{
    bool by_button = charge->grip == GRIP_BUTTON;

    switch (event->type) {
    case EVENT_KEY:
        return key(charge, event, now, may_begin);
    case EVENT_KEY_UP:
        if (event->key == ' ' && charge->grip == GRIP_KEY)
            return charge_release(charge, event->seen);
        return CHARGE_PENDING;
    case EVENT_PRESS:
        return press(charge, GRIP_BUTTON, now, may_begin);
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
