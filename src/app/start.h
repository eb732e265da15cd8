/* From the command line to the first screen. */
#ifndef APP_START_H
#define APP_START_H

#include "app/cli.h"
#include "shell/shell.h"

/* Reads the FILE that the command names, if any, before the terminal is taken.
 */
bool start_load(const struct invocation *invocation, struct saved_game *stored,
                struct fault *fault);
/* The shell has its storage, its random numbers and its Unix time. */
void start_shell(struct shell *shell, const struct invocation *invocation,
                 const struct saved_game *stored,
                 const struct display *display);

#endif
