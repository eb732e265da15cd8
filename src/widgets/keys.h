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
    ACTION_MORE, /* these four set the power, in play without timing */
    ACTION_LESS,
    ACTION_MUCH_MORE,
    ACTION_MUCH_LESS,
    /* These two move swings and gusts back or on, in play without timing. */
    ACTION_SOONER,
    ACTION_LATER,
    ACTION_CHARGE, /* Space, which starts the power meter */
    ACTION_THROW,  /* the on-screen Throw button */
    ACTION_ENTER,
    ACTION_BACK,
    ACTION_SWITCH, /* Tab */
    ACTION_MENU,
    ACTION_HELP,
    ACTION_QUIT,
    ACTIONS
};

/* Returns ACTION_NONE for any event but a key going down. */
enum action key_action(const struct event *event);

/* Whether a held key repeats the action. Only adjustments repeat. */
static inline bool
action_repeats(enum action action)
{
    return action >= ACTION_UP && action <= ACTION_LATER;
}

/* Whether the UI handles the action itself, on every screen. */
static inline bool
action_is_global(enum action action)
{
    return action >= ACTION_MENU;
}

#endif
