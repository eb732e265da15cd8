/* The one loop: wait, take the events, run the steps that are owed, draw. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "shell/shell.h"
#include "term/term.h"

/* Runs until the game or the terminal ends; false if the player sat idle. */
bool loop_run(struct term *term, struct shell *shell, nanos idle_limit);

#endif
