/* Catching the signals that concern a program on a terminal. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

struct signals {
    /* Whether SIGWINCH, SIGTSTP and SIGCONT have come. */
    bool resized, suspend_asked, continued;
    int fatal; /* a signal that should end the program, or 0 */
};

/* Catches and blocks the signals. A crash's handler calls `before_crash`. */
void signals_catch(void (*before_crash)(void));
/* Returns the mask for pselect(), which unblocks the signals while it waits. */
const sigset_t *signals_waiting_mask(void);
/* Delivers pending signals, which pselect() does not do if input is ready. */
void signals_admit(void);
/* Returns the signals that have come since the last call. `fatal` stays set. */
struct signals signals_take(void);

/* Calls `block` and returns its result. While that function runs, SIGTERM and
 * the like end the program at once. */
bool signals_run_killable(bool (*block)(void));
/* Stops the whole job, as Ctrl-Z would, or just this process, until `fg`. */
void signals_stop(bool whole_job);
/* Ends the program the way the signal would have. */
void signals_die_of(int number);

/* Call this once the terminal is restored. From then on SIGTERM, SIGHUP, SIGINT
 * or SIGQUIT ends the program at once. Unless `seconds` is 0, an alarm ends it
 * after that long. */
void signals_let_kill(unsigned seconds);

#endif
