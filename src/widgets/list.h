/*
 * A list or grid to choose from, inside a panel. The arrow keys, Tab and the
 * pointer choose (highlight) an item. A click or tap opens the chosen item, and
 * chooses any other, so a mouse needs one click and a finger two taps. A long
 * list turns by whole pages, so that choosing an item never moves it.
 */
#ifndef WIDGETS_LIST_H
#define WIDGETS_LIST_H

#include "base/text.h"
#include "widgets/keys.h"
#include "widgets/panel.h"

/* A list uses the button numbers below this. Its screen may use the others. */
#define LIST_BUTTONS (CANVAS_MOST_BUTTONS - 16)

/* A screen stores only `chosen`, and fills in the rest for each call. */
struct list {
    const void *owner; /* passed to draw_item() and heading() */
    int count, chosen;
    int lines;     /* how many lines a page has */
    int columns;   /* how many items a line has in a grid, or 0 for a list */
    bool climbs;   /* whether later pages lie above, as on a map */
    bool has_more; /* whether the owner can load items beyond the last */
    /* Whether one tap opens an item even if it was not chosen, as in a menu. */
    bool opens_at_once;
    void (*draw_item)(const void *owner, int item, struct canvas *canvas,
                      struct box place);
    /* Optional. Returns the heading above an item, or an empty text. */
    struct sentence (*heading)(const void *owner, int item);
};

/* Updates `chosen`. Returns ACTION_ENTER if the chosen item is opened,
 * ACTION_DOWN if the player asks for items beyond the last, the key's own
 * action if a list has no use for it, and otherwise ACTION_NONE. */
enum action list_handle(struct list *list, const struct canvas *canvas,
                        const struct event *event);
/* Returns the first item of the page that holds the chosen one. */
int list_first_shown(const struct list *list);
/* Draws that page in `box`. If there are other pages, it draws the position and
 * page buttons on the row under `box`. Returns the first unused row. */
int list_draw(const struct list *list, struct canvas *canvas, struct box box);
/* Draws only the position and the page buttons. */
void list_draw_position(const struct list *list, struct canvas *canvas,
                        struct box box);

#endif
