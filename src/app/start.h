/* From the command line to the first screen. */
#ifndef APP_START_H
#define APP_START_H

#include "app/cli.h"
#include "term/term.h"
#include "ui/ui.h"

/* For what is printed before, or in place of, the first screen. */
void start_language(bool ascii);
/* Reads the FILE that the command names, if any, before the terminal is taken.
 */
bool start_load(const struct invocation *invocation, struct saved_game *stored,
                struct fault *fault);
/* A guest's own are read once they have said who they are. */
struct preferences start_preferences(const struct invocation *invocation);
/* The UI has its storage, preferences, random numbers and Unix time. */
void start_ui(struct ui *ui, const struct invocation *invocation,
              const struct saved_game *stored, const struct display *display);
/*
 * All of that, and takes the terminal. The UI is zero but for its shared
 * folder. On failure it returns NULL, and the terminal is untouched.
 */
struct term *start_game(struct ui *ui, const struct invocation *invocation,
                        const struct saved_game *stored, struct fault *fault);

#endif
