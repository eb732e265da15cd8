/*
 * The terminal device. Its state is global, since a signal handler must be able
 * to give the terminal back.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <sys/types.h>

#include "base/fault.h"
#include "base/nanos.h"

/* No frame parks the cursor at home, so this reply is known to be the last. */
#define TTY_LAST_REQUEST "\033[H\033[6n"

nanos tty_clock(void);
/* Finds the terminal and catches the signals, but changes nothing on it. */
bool tty_open(struct fault *fault);
int tty_descriptor(void);
/* False, with both left alone, if the device knows no size. */
bool tty_size(int *cols, int *rows);
/* Waits to be in the foreground; false if that can never be. */
bool tty_make_raw(void);

/* What tty_restore sends. It includes TTY_LAST_REQUEST. */
void tty_set_farewell(const char *bytes, size_t length);
/* How long it waits for a first sign of life, and then for the last reply. */
void tty_set_patience(nanos first_by, nanos for_the_rest);
/* Leaves no reply behind for the shell to read. Safe in a signal handler. */
void tty_restore(void);

/* Both return 0 if they would block, and -1 once the terminal is gone. */
ssize_t tty_read(void *bytes, size_t size);
ssize_t tty_write(const void *bytes, size_t length);

#endif
