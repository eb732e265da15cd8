/* What the end-to-end tests share. They run the real program on a pty. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include <signal.h>
#include <sys/wait.h>

#include "support/support.h"
#include "support/thrower.h"

#define PLAIN ((struct setup){0})
#define HELD_POT "classic --pot 1000"
/* Into the mouth of that pot, and well short of it. */
#define A_HIT ((struct launch){450, 1230})
#define A_MISS ((struct launch){450, 600})

#define SHOWS(terminal, text) CONTAINS(terminal_screen(terminal), text)

/* How often the program has sent these bytes. */
int times_sent(const struct terminal *terminal, const char *bytes);
/* Waits for the end or the stop, and checks that nothing is left changed. */
void expect_restored(struct terminal *terminal);
/* Quits with `q`, expects all to be well, and frees the terminal. */
void quit(struct terminal *terminal);
/* Waits until all that was sent has been dealt with, by nudging the aim. */
void catch_up(struct terminal *terminal);

#endif
