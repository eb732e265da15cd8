/*
 * Between a terminal and the program behind it: pty.c for the real one, or
 * simulated/machine.c for one on a made-up clock.
 */
#ifndef TESTS_PROGRAM_H
#define TESTS_PROGRAM_H

#include "support/terminal.h"

struct terminal *terminal_new(struct setup setup);
void terminal_delete(struct terminal *terminal);
void terminal_empty_link(struct terminal *terminal);
void terminal_take_output(struct terminal *terminal, const char *bytes,
                          size_t length);
/* When the next bytes arrive at either end, or NEVER. */
nanos terminal_next_due(const struct terminal *terminal);
void terminal_deliver(struct terminal *terminal);

/* Returns as write() does. */
ssize_t program_take_input(struct terminal *terminal, const char *bytes,
                           size_t length);

#endif
