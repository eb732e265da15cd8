/* A list to choose from, over the title's scene. It scrolls if it must. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "ui/ui.h"

struct menu_row {
    const char *label, *about;
    struct route route;
    int people; /* who are there now */
};

/* The first member of a screen that is a menu. */
struct menu {
    struct screen screen;
    const struct menu_row *rows;
    int count;
    int chosen;
    bool offers_language;
    /* If there is an unfinished match, a row for it comes before the others. */
    bool has_unfinished;
    struct saved_game unfinished;
    int arrow, score; /* that it has come to */
};

void menu_open(struct menu *menu, const struct menu_row *rows, int count);
/* False if there is no unfinished match. */
bool menu_offer_unfinished(struct menu *menu);

/* For the screen_type. */
void menu_handle(struct screen *screen, const struct event *event);
nanos menu_draw(const struct screen *screen, struct canvas *canvas,
                struct backdrop *backdrop);
void menu_explain(const struct screen *screen, struct help *help);

#endif
