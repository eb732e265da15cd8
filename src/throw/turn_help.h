/* The help for any screen with turns in it. */
#ifndef THROW_TURN_HELP_H
#define THROW_TURN_HELP_H

#include "shell/help.h"
#include "throw/turn.h"

/* Adds how to throw, and with `points` what a match is about. */
void turn_help(struct help *help, const struct turn *turn, bool points);

#endif
