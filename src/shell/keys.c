#include "shell/keys.h"

#include "base/translate.h"

const struct binding bindings[] = {
    {.name = N_("Mouse"),
     .help = {N_("point to aim; hold the button, let go to throw"),
              N_("aim; hold and let go")},
     .audience = FOR_TIMED},
    {.name = N_("Mouse"),
     .help = {N_("click the field to aim, the meter for power"),
              N_("click field or meter")},
     .audience = FOR_UNTIMED},
    {ACTION_UP, KEY_CODE_UP, 'k', .name = N_("Up Down k j"),
     .help = {N_("raise or lower the arrow by 1 degree"),
              N_("aim by 1 degree")}},
    {ACTION_DOWN, KEY_CODE_DOWN, .other_key = 'j'},
    {ACTION_LEFT, KEY_CODE_LEFT, 'h', .name = N_("Left Right h l"),
     .help = {N_("raise or lower it by 0.1 degree"), N_("aim by 0.1 degree")}},
    {ACTION_RIGHT, KEY_CODE_RIGHT, .other_key = 'l'},
    {ACTION_CHARGE, ' ', .name = N_("Space"),
     .help = {N_("charge; let go, or tap again, to throw"),
              N_("charge, then throw")},
     .audience = FOR_TIMED},
    {ACTION_THROW, .key = KEY_CODE_THROW},
    {ACTION_MORE, '+', '=', .name = "+ -",
     .help = {N_("raise or lower the power by one step"),
              N_("power by one step")},
     .audience = FOR_UNTIMED},
    {ACTION_LESS, '-', .other_key = '_'},
    {ACTION_MUCH_MORE, ']', .name = "] [",
     .help = {N_("raise or lower it by five"), N_("power by five steps")},
     .audience = FOR_UNTIMED},
    {ACTION_MUCH_LESS, .key = '['},
    {.name = N_("Space Enter"),
     .help = {N_("throw"), N_("throw")},
     .audience = FOR_UNTIMED},
    {ACTION_ENTER, KEY_CODE_ENTER, .name = N_("Enter"),
     .help = {N_("throw at once, during a charge"), N_("throw at once")},
     .audience = FOR_TIMED},
    {ACTION_BACK, KEY_CODE_ESCAPE, .name = N_("Esc"),
     .help = {N_("cancel a charge, as the right button does"),
              N_("cancel a charge")},
     .audience = FOR_TIMED},
    {ACTION_SWITCH, KEY_CODE_TAB, .name = N_("Tab"),
     .help = {N_("in a match, call the mouth or an ear"),
              N_("call mouth or ear")}},
    /* Ctrl-L never gets here: the terminal layer takes it. */
    {ACTION_HELP, '?', .name = N_("? Ctrl-L"),
     .help = {N_("show this help; redraw the screen"),
              N_("this help; redraw")}},
    {ACTION_MENU, 'm', .name = N_("m q"),
     .help = {N_("go to the menu; quit. A match is saved"), N_("menu; quit")}},
    {ACTION_QUIT, .key = 'q'},
};
const int binding_count = COUNT(bindings);

enum action
key_action(const struct event *event)
{
    if (event->type != EVENT_KEY || event->key == 0)
        return ACTION_NONE;
    for (int i = 0; i < binding_count; i++)
        if (event->key == bindings[i].key ||
            event->key == bindings[i].other_key)
            return event->repeat && !action_repeats(bindings[i].action)
                       ? ACTION_NONE
                       : bindings[i].action;
    return ACTION_NONE;
}
