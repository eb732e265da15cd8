/* What each key means, and the help that says so. */
#ifndef SCREENS_KEYS_H
#define SCREENS_KEYS_H

#include "term/event.h"
#include "view/stage.h"

enum action {
    ACTION_NONE,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_CHARGE,
    ACTION_ENTER,
    ACTION_BACK,
    ACTION_SWITCH,
    ACTION_MENU,
    ACTION_HELP,
    ACTION_QUIT,
};

/* ACTION_NONE for anything but a key going down. Only directions repeat. */
enum action key_action(const struct event *event);
void keys_draw_help(struct canvas *canvas, struct backdrop *backdrop);

#endif
