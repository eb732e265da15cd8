/*
 * The terminal device. Its state is global, since a signal handler must be able
 * to give the terminal back.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <sys/types.h>

#include "base/fault.h"
#include "base/nanos.h"

/* Asks for the cursor's position from the top left cell. It is sent only at
 * exit, so its reply shows that no more replies are on their way. */
#define TTY_LAST_REQUEST "\033[H\033[6n"

/* Returns the time on the system's monotonic clock. */
nanos tty_clock(void);
/* Finds the terminal and catches the signals, but changes nothing on it.
 * Returns false unless both stdin and stdout are terminals. */
bool tty_open(struct fault *fault);
int tty_descriptor(void);
/* Returns false, and leaves `cols` and `rows` alone, if the size is unknown. */
bool tty_size(int *cols, int *rows);
/* Waits to be in the foreground, and sets raw mode. Returns false if the job is
 * in the background and cannot be stopped until `fg`. */
bool tty_make_raw(void);

/* Sets the bytes that tty_restore() sends, which include TTY_LAST_REQUEST. */
void tty_set_exit_bytes(const char *bytes, size_t length);
/* tty_restore() gives up at the time `first_by` if no reply has come. Otherwise
 * it waits for the last reply, for at most `for_the_rest` in all. */
void tty_set_reply_timeouts(nanos first_by, nanos for_the_rest);
/* Restores the terminal, and reads all replies so that none reaches the shell.
 * It is safe to call in a signal handler. */
void tty_restore(void);

/* Both return the number of bytes moved, 0 if they would block, and -1 once the
 * terminal is gone. */
ssize_t tty_read(void *bytes, size_t size);
ssize_t tty_write(const void *bytes, size_t length);

#endif
