/* Starts the game from a parsed command line, and opens its first screen. */
#ifndef APP_START_H
#define APP_START_H

#include "app/cli.h"
#include "term/term.h"
#include "ui/ui.h"

/* Sets the language for --help and errors. With `ascii` it stays English. */
void start_language(bool ascii);
/* Loads `invocation->file`, a stored game or a puzzle, into `stored`. With no
 * file, it zeroes `stored`. Returns false if the file cannot be read or used,
 * or if the stage asked for is not open. Call it before start_game(). */
bool start_load(const struct invocation *invocation, struct saved_game *stored,
                struct fault *fault);
/* Opens the first screen. The caller must have set `ui->storage`,
 * `ui->preferences`, `ui->seeds.rng` and `ui->clock.unix_time`. */
void start_ui(struct ui *ui, const struct invocation *invocation,
              const struct saved_game *stored, const struct display *display);
/* Sets what start_ui() needs, opens the terminal, and calls start_ui(). `ui`
 * must be zero except for storage.shared_path. On failure it returns NULL, and
 * the terminal is untouched. */
struct term *start_game(struct ui *ui, const struct invocation *invocation,
                        const struct saved_game *stored, struct fault *fault);

#endif
