/*
 * Which screen is showing, and which comes next. A screen only names the next
 * one, which is opened after the present screen's function has returned.
 */
#ifndef UI_NAVIGATION_H
#define UI_NAVIGATION_H

#include "ui/screen.h"

struct navigation {
    const struct screen_type *const *types; /* indexed by enum screen_name */
    struct screen *screen;                  /* the one that is showing */
    struct route next; /* its `screen` is SCREEN_NONE if none is named */
    struct saved_game next_game; /* the copy that `next.game` points to */
    /* Tells a closing screen that the player left it, and was not cut off. */
    bool leaves_by_choice;
    bool done;            /* the game is to end */
    struct fault failure; /* set if the game ends because of an error */
};

/* Names the next screen, and copies the route's game. A later call replaces an
 * earlier one. SCREEN_QUIT sets `done` instead. */
void navigation_go(struct navigation *navigation, struct route route);
/* Ends the game, with `cause` as its error message. */
void navigation_fail(struct navigation *navigation, const char *cause);
/* Opens the next screen, and repeats if its `open` names yet another. */
void navigation_arrive(struct navigation *navigation, struct ui *ui);
/* Closes and frees the screen that is showing, if any. */
void navigation_close(struct navigation *navigation);

#endif
