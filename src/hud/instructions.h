/* Tells the player what to press to throw: in the bottom line, and the help. */
#ifndef HUD_INSTRUCTIONS_H
#define HUD_INSTRUCTIONS_H

#include "play/driver.h"

/* Draws the bottom line, and on a touch screen the Throw button. */
void instructions_draw(struct canvas *canvas, const struct turn *turn);
/* Adds the instructions for throwing to `help`. `screen` must be the `screen`
 * member of a struct driver. */
void turn_help(const struct screen *screen, struct help *help);
/* Works like turn_help(), and also explains how a match is scored. */
void turn_help_with_points(const struct screen *screen, struct help *help);

#endif
