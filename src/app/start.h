/* Takes a parsed command line to the first screen. */
#ifndef APP_START_H
#define APP_START_H

#include "app/cli.h"
#include "term/term.h"
#include "ui/ui.h"

/* Sets the language of what is printed before, or without, any screen. */
void start_language(bool ascii);
/* Loads the record or trial that the command names into `stored`, or zeroes
 * that if there is none. Call it before start_game(). */
bool start_load(const struct invocation *invocation, struct saved_game *stored,
                struct fault *fault);
/* Opens the first screen. The caller must have set the UI's storage,
 * preferences, random numbers and Unix time. */
void start_ui(struct ui *ui, const struct invocation *invocation,
              const struct saved_game *stored, const struct display *display);
/* Sets what start_ui() needs, opens the terminal, and calls start_ui(). The UI
 * must be zero except for storage.shared_path. On failure it returns NULL, and
 * the terminal is untouched. */
struct term *start_game(struct ui *ui, const struct invocation *invocation,
                        const struct saved_game *stored, struct fault *fault);

#endif
