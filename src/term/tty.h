/*
 * The terminal device and the signals that concern it. Its state is global,
 * since a handler must be able to give the terminal back.
 */
#ifndef TERM_TTY_H
#define TERM_TTY_H

#include <signal.h>
#include <sys/types.h>

#include "base/fault.h"
#include "base/nanos.h"

struct tty_signals {
    bool resized, suspend_asked, continued;
    int fatal_signal; /* one that should end the program, or 0 */
};

nanos tty_clock(void);
/* Finds the terminal and catches the signals, but changes nothing on it. */
bool tty_open(struct fault *fault);
void tty_size(int *cols, int *rows);
/* Waits to be in the foreground; false if that can never be. */
bool tty_make_raw(void);

/* What tty_restore sends: the modes to turn off, then the screen to leave. */
void tty_set_farewell(const char *modes, const char *screen, size_t length);
/* How long it waits for a first sign of life, and then for the last reply. */
void tty_set_patience(nanos first_by, nanos for_the_rest);
/* Leaves no reply behind for the shell to read. Safe in a signal handler. */
void tty_restore(void);
/* Stops until `fg`: the whole job, as Ctrl-Z would, or this process alone. */
void tty_stop(bool whole_job);
/* Ends the program the way the signal would have. */
void tty_die_of(int signal_number);

int tty_descriptor(void);
/* For pselect(): our signals are blocked at all other times. */
const sigset_t *tty_waiting_mask(void);
/* Those that came since the last call. */
struct tty_signals tty_take_signals(void);
/* pselect() holds signals back while input is ready; call this in a flood. */
void tty_admit_signals(void);
/* Both return 0 if they would block, and -1 once the terminal is gone. */
ssize_t tty_read(void *bytes, size_t size);
ssize_t tty_write(const void *bytes, size_t length);

#endif
