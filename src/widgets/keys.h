/* What each key means. */
#ifndef WIDGETS_KEYS_H
#define WIDGETS_KEYS_H

#include "term/event.h"

enum action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_MORE,
    ACTION_LESS,
    ACTION_MUCH_MORE,
    ACTION_MUCH_LESS,
    ACTION_SOONER,
    ACTION_LATER,
    ACTION_CHARGE,
    ACTION_THROW,
    ACTION_ENTER,
    ACTION_BACK,
    ACTION_SWITCH,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_QUIT,
    ACTIONS
};

/* ACTION_NONE for anything but a key going down. */
enum action key_action(const struct event *event);

/* Those that adjust something. A held key's repeats do nothing else. */
static inline bool
action_repeats(enum action action)
{
    return action >= ACTION_UP && action <= ACTION_LATER;
}

/* Those that the UI takes, on any screen. */
static inline bool
action_is_global(enum action action)
{
    return action >= ACTION_MENU;
}

#endif
