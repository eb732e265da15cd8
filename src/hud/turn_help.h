/* The help for any screen with turns in it. */
#ifndef HUD_TURN_HELP_H
#define HUD_TURN_HELP_H

#include "play/turn.h"
#include "widgets/help.h"

/* Adds how to throw, and with `points` what a match is about. */
void turn_help(struct help *help, const struct turn *turn, bool points);

#endif
