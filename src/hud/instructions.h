/* Tells the player what to press to throw: in the bottom line, and the help. */
#ifndef HUD_INSTRUCTIONS_H
#define HUD_INSTRUCTIONS_H

#include "play/driver.h"

/* Draws the bottom line, and on a touch screen the Throw button. */
void instructions_draw(struct canvas *canvas, const struct turn *turn);
/* Adds how to throw to the help. `screen` must lie inside a struct driver. */
void turn_help(const struct screen *screen, struct help *help);
/* This one also explains how a match is scored. */
void turn_help_with_points(const struct screen *screen, struct help *help);

#endif
