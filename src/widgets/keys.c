#include "widgets/keys.h"

/* Each action has one key, or two. */
static const int bindings[ACTIONS][2] = {
    [ACTION_UP] = {KEY_CODE_UP, 'k'},
    [ACTION_DOWN] = {KEY_CODE_DOWN, 'j'},
    [ACTION_LEFT] = {KEY_CODE_LEFT, 'h'},
    [ACTION_RIGHT] = {KEY_CODE_RIGHT, 'l'},
    [ACTION_MORE] = {'+', '='},
    [ACTION_LESS] = {'-', '_'},
    [ACTION_MUCH_MORE] = {']'},
    [ACTION_MUCH_LESS] = {'['},
    [ACTION_SOONER] = {',', '<'},
    [ACTION_LATER] = {'.', '>'},
    [ACTION_CHARGE] = {' '},
    [ACTION_THROW] = {KEY_CODE_THROW},
    [ACTION_ENTER] = {KEY_CODE_ENTER},
    [ACTION_BACK] = {KEY_CODE_ESCAPE},
    [ACTION_SWITCH] = {KEY_CODE_TAB},
    [ACTION_MENU] = {'m'},
    [ACTION_HELP] = {'?'},
    [ACTION_QUIT] = {'q'},
};

enum action
key_action(const struct event *event)
{
    if (event->type != EVENT_KEY || event->key == 0)
        return ACTION_NONE;
    for (enum action action = ACTION_NONE; action < ACTIONS; action++)
        if (event->key == bindings[action][0] ||
            event->key == bindings[action][1])
            return event->repeat && !action_repeats(action) ? ACTION_NONE
                                                            : action;
    return ACTION_NONE;
}
