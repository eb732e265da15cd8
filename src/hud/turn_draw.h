/* Draws a turn: the stage, the arrows, the meter and the words around them. */
#ifndef HUD_TURN_DRAW_H
#define HUD_TURN_DRAW_H

#include "play/driver.h"

/* What a screen may add to the picture. All zero adds nothing. */
struct turn_extras {
    int score_col; /* the column that points fly to */
    const struct record
        *names;         /* the name to put before the verdict, or NULL */
    const char *remark; /* a line to show in place of the verdict, or NULL */
};

/* Draws all but the top row. Returns what a screen's `draw` must return. */
nanos turn_draw(const struct driver *driver, struct turn_extras extras,
                struct canvas *canvas, struct backdrop *backdrop);

#endif
