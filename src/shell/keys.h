/* What each key means. */
#ifndef SHELL_KEYS_H
#define SHELL_KEYS_H

#include "term/event.h"
#include "view/hud.h"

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

/* One with no name is covered by the help of the one before. */
struct binding {
    enum action action;
    int key, other_key;
    const char *name;
    struct phrase help;
};

extern const struct binding bindings[];
extern const int binding_count;

/* ACTION_NONE for anything but a key going down. Only directions repeat. */
enum action key_action(const struct event *event);

#endif
