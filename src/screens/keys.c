#include "screens/keys.h"

#include "base/macros.h"
#include "view/hud.h"
#include "view/panel.h"

#define HELP_WIDE 62
#define KEY_COLS 15

/* A row with no name is covered by the help of the one before. */
static const struct {
    enum action action;
    int key, other_key;
    const char *name;
    struct phrase help;
} bindings[] = {
    {ACTION_NONE,
     0,
     0,
     "Mouse",
     {"point to aim; hold the button, let go to throw",
      "aim; hold and let go"}},
    {ACTION_UP,
     KEY_CODE_UP,
     'k',
     "Up Down k j",
     {"raise or lower the arrow by 1 degree", "aim by 1 degree"}},
    {ACTION_DOWN, KEY_CODE_DOWN, 'j', NULL, {NULL, NULL}},
    {ACTION_LEFT,
     KEY_CODE_LEFT,
     'h',
     "Left Right h l",
     {"raise or lower it by 0.1 degree", "aim by 0.1 degree"}},
    {ACTION_RIGHT, KEY_CODE_RIGHT, 'l', NULL, {NULL, NULL}},
    {ACTION_CHARGE,
     ' ',
     0,
     "Space",
     {"charge; let go, or tap again, to throw", "charge, then throw"}},
    {ACTION_ENTER,
     KEY_CODE_ENTER,
     0,
     "Enter",
     {"throw at once, during a charge", "throw at once"}},
    {ACTION_BACK,
     KEY_CODE_ESCAPE,
     0,
     "Esc",
     {"cancel a charge, as the right button does", "cancel a charge"}},
    {ACTION_SWITCH,
     KEY_CODE_TAB,
     0,
     "Tab",
     {"in a match, call the mouth or an ear", "call mouth or ear"}},
    /* Ctrl-L never gets here: the terminal layer takes it. */
    {ACTION_HELP,
     '?',
     0,
     "? Ctrl-L",
     {"show this help; redraw the screen", "this help; redraw"}},
    {ACTION_MENU,
     'm',
     0,
     "m q",
     {"go to the menu; quit. A match is saved", "menu; quit"}},
    {ACTION_QUIT, 'q', 0, NULL, {NULL, NULL}},
};

enum action
key_action(const struct event *event)
{
    if (event->type != EVENT_KEY || event->key == 0)
        return ACTION_NONE;
    for (int i = 0; i < COUNT(bindings); i++)
        if (event->key == bindings[i].key ||
            event->key == bindings[i].other_key)
            return event->repeat && bindings[i].action > ACTION_RIGHT
                       ? ACTION_NONE
                       : bindings[i].action;
    return ACTION_NONE;
}

void
keys_draw_help(struct canvas *canvas, struct backdrop *backdrop)
{
    bool wide = canvas->grid.cols >= HELP_WIDE + 4;
    int lines = 0;

    for (int i = 0; i < COUNT(bindings); i++)
        lines += bindings[i].name != NULL;

    /* Over the bare scene, so that it never half covers another panel. */
    if (backdrop->stage.scenery != NULL)
        stage_draw(canvas, &backdrop->stage, backdrop);

    struct box box = panel_open(canvas, wide ? HELP_WIDE : LEAST_COLS - 4,
                                lines, canvas->grid.rows / 2, "Keys");

    for (int i = 0; i < COUNT(bindings); i++) {
        if (bindings[i].name == NULL)
            continue;
        canvas_text(canvas, box.col, box.row, INK_GOLD, bindings[i].name);
        canvas_text(canvas, box.col + KEY_COLS + wide, box.row++, INK_TEXT,
                    wide ? bindings[i].help.full : bindings[i].help.brief);
    }
    hud_prompt(canvas,
               (struct phrase){"Paused. {Any key} goes back, but {q} quits",
                               "{Any key} goes back, but {q} quits"});
}
