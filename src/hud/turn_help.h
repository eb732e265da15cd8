/* The help for any screen with turns in it. */
#ifndef HUD_TURN_HELP_H
#define HUD_TURN_HELP_H

#include "ui/screen.h"

/* Adds how to throw. The screen's struct must begin with a struct driver. */
void turn_help(const struct screen *screen, struct help *help);
/* Adds how to throw, and how a match is scored. */
void turn_help_with_points(const struct screen *screen, struct help *help);

#endif
