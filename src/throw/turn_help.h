/* The help for any screen with turns in it. */
#ifndef THROW_TURN_HELP_H
#define THROW_TURN_HELP_H

#include "shell/help.h"

/* Adds how to throw, and with `calls` what a match is about. */
void turn_help(struct help *help, bool untimed, bool calls);

#endif
