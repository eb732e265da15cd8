/* Draws a turn (one throw): the scene, the arrows, the meter and the text. */
#ifndef HUD_TURN_DRAW_H
#define HUD_TURN_DRAW_H

#include "play/driver.h"

/* What a screen may add to the picture. All zero adds nothing. The verdict is
 * the line that says how the last throw went. */
struct turn_extras {
    int score_col; /* the score's column, which won points fly to */
    const struct record *names; /* if set, the verdict names its thrower */
    const char *remark; /* a line to show in place of the verdict, or NULL */
    /* A result is showing, so the words about the last throw, the Throw button
     * and the bottom line are left out. */
    bool shows_result;
    struct company company; /* a banquet's other players, at their table */
    const struct costume *costume; /* if set, the thrower wears this */
    struct attire attire;          /* if given, it replaces the turn's */
};

/* Draws all but the top row. If the player is watching this frame to time a
 * press, returns the game time that the frame shows, and otherwise 0. */
nanos turn_draw(const struct driver *driver, struct turn_extras extras,
                struct canvas *canvas);
/* Whether a plaque, a sign in the sky, is showing words about the last
 * throw. */
bool turn_shows_plaque(const struct turn *turn);

#endif
