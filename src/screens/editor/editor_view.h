/* Draws the editor, and finds what lies under the pointer. */
#ifndef SCREENS_EDITOR_EDITOR_VIEW_H
#define SCREENS_EDITOR_EDITOR_VIEW_H

#include "effects/trail.h"
#include "rules/shot.h"
#include "ui/ui.h"

/* What the editor shows besides the draft. A press on a dial is the button with
 * its place in the thing's list. */
struct editor_view {
    int dial; /* the place of the chosen one */
    struct window_search search;
    struct trail trail;     /* of the throw with the widest window */
    struct fault complaint; /* why the last change was refused, or empty */
};

/* Draws the scene alone. */
void editor_draw_scene(const struct trial *shot, struct canvas *canvas,
                       struct backdrop *backdrop);
/* Draws all that goes over the scene. */
void editor_draw(const struct editor_view *view, const struct draft *draft,
                 struct canvas *canvas);
/* Returns the smallest thing that is drawn in a cell, or NO_BODY. */
int editor_thing_at(const struct field *field, const struct canvas *canvas,
                    int col, int row);

#endif
