/* The signals that concern a program on a terminal. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

struct signals {
    bool resized, suspend_asked, continued;
    int fatal; /* one that should end the program, or 0 */
};

/* From here on they are blocked. `before_crash` is called in a handler. */
void signals_catch(void (*before_crash)(void));
/* For pselect(), which is the one place where they come in. */
const sigset_t *signals_waiting_mask(void);
/* pselect() holds them back while input is ready; call this in a flood. */
void signals_admit(void);
/* Those that came since the last call. */
struct signals signals_take(void);

/* Runs `block` with the usual ways to end a program left to end it. */
bool signals_unguarded(bool (*block)(void));
/* Stops until `fg`: the whole job, as Ctrl-Z would, or this process alone. */
void signals_stop(bool whole_job);
/* Ends the program the way the signal would have. */
void signals_die_of(int number);

/* For what is left to do after the terminal is given back: a signal now ends us
 * at once, and so does waiting this long, unless it is 0. */
void signals_let_kill(unsigned seconds);

#endif
