#include "widgets/keys.h"

#include "base/macros.h"

static const struct {
    enum action action;
    int key, other_key;
} bindings[] = {
    {ACTION_UP, KEY_CODE_UP, 'k'},
    {ACTION_DOWN, KEY_CODE_DOWN, 'j'},
    {ACTION_LEFT, KEY_CODE_LEFT, 'h'},
    {ACTION_RIGHT, KEY_CODE_RIGHT, 'l'},
    {ACTION_MORE, '+', '='},
    {ACTION_LESS, '-', '_'},
    {ACTION_MUCH_MORE, ']', 0},
    {ACTION_MUCH_LESS, '[', 0},
    {ACTION_SOONER, ',', '<'},
    {ACTION_LATER, '.', '>'},
    {ACTION_CHARGE, ' ', 0},
    {ACTION_THROW, KEY_CODE_THROW, 0},
    {ACTION_ENTER, KEY_CODE_ENTER, 0},
    {ACTION_BACK, KEY_CODE_ESCAPE, 0},
    {ACTION_SWITCH, KEY_CODE_TAB, 0},
    {ACTION_MENU, 'm', 0},
    {ACTION_HELP, '?', 0},
    {ACTION_QUIT, 'q', 0},
};

enum action
key_action(const struct event *event)
{
    if (event->type != EVENT_KEY || event->key == 0)
        return ACTION_NONE;
    for (int i = 0; i < COUNT(bindings); i++)
        if (event->key == bindings[i].key ||
            event->key == bindings[i].other_key)
            return event->repeat && !action_repeats(bindings[i].action)
                       ? ACTION_NONE
                       : bindings[i].action;
    return ACTION_NONE;
}
