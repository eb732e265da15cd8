/* The game's interface to the terminal: it reads events and paces frames. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "base/fault.h"
#include "base/watch.h"
#include "term/event.h"
#include "term/facts.h"
#include "term/grid.h"
#include "term/link_status.h"
#include "term/options.h"

/* What happened to the terminal during a wait. */
struct term_news {
    bool interrupted;  /* we were suspended, and may have missed input */
    nanos stopped_for; /* how long we were suspended */
    bool ended; /* a signal, hang-up or failure came: call term_close() */
};

struct term;

/* Takes over the terminal. On failure, returns NULL and leaves it untouched. */
struct term *term_open(const struct term_options *options, struct fault *fault);
/* Restores the terminal, and stores the signal that ended the game, or 0.
 * Returns false if any frame could not be encoded or queued. */
bool term_close(struct term *term, int *signal_number, struct fault *fault);
/* This is cheap to call when the options have not changed. */
void term_set_options(struct term *term, const struct term_options *options);

const struct display *term_display(const struct term *term);
struct term_facts term_facts(const struct term *term);
/* Whether a change in the terminal since the last call needs a new frame. */
bool term_wants_redraw(struct term *term);

/* Call this before the main loop waits. It sets `watch` to what to wait for,
 * and returns `deadline` (by tty_clock() in term/tty.h) or an earlier time that
 * it needs. */
nanos term_before_wait(struct term *term, nanos deadline, struct watch *watch);
/* Call this after that wait, with the same `watch`. It acts on signals, and
 * reads the input that term_next_event() then gives. */
struct term_news term_after_wait(struct term *term, const struct watch *watch);
/* Gives the events of the last wait, one at a time, and then returns false. */
bool term_next_event(struct term *term, struct event *event);
struct link_status term_link_status(const struct term *term);

/* Rings the bell with the next frame. */
void term_ring(struct term *term);
/* Returns the earliest time for a frame, or NEVER while output is unsent. */
nanos term_ready_at(const struct term *term);
/* Shows a frame. Keys and clicks that are made while the player sees it get
 * `stamp.time` as their `seen`. */
void term_show(struct term *term, const struct grid *grid, struct stamp stamp);

#endif
