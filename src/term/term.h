/* The terminal as the game sees it: events in, paced frames out. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include "base/fault.h"
#include "base/watch.h"
#include "term/event.h"
#include "term/facts.h"
#include "term/grid.h"
#include "term/link_status.h"
#include "term/options.h"

struct term_news {
    bool interrupted; /* we were stopped, and may have missed a release */
    nanos stopped_for;
    bool ended; /* by a signal, a hang-up or a failure: call term_close */
};

struct term;

/* On failure the terminal is untouched. */
struct term *term_open(const struct term_options *options, struct fault *fault);
/* Gives the terminal back. Stores the signal that ended the game, or 0. */
bool term_close(struct term *term, int *signal_number, struct fault *fault);
/* Cheap if nothing has changed. */
void term_set_options(struct term *term, const struct term_options *options);

const struct display *term_display(const struct term *term);
struct term_facts term_facts(const struct term *term);
/* True, once, if either of those has changed, or the picture was lost. */
bool term_wants_redraw(struct term *term);

/*
 * Before the loop's wait: says what to watch, and returns the deadline, on
 * tty_clock(), brought forward if the terminal needs that.
 */
nanos term_before_wait(struct term *term, nanos deadline, struct watch *watch);
struct term_news term_after_wait(struct term *term, const struct watch *watch);
/* The events of the last wait, one at a time. */
bool term_next_event(struct term *term, struct event *event);
struct link_status term_link_status(const struct term *term);

/* The bell goes with the next frame. */
void term_ring(struct term *term);
/* From when a frame may be shown. Until then, skip drawing it. */
nanos term_ready_at(const struct term *term);
/* Events come back with the stamp of the frame that the player had seen. */
void term_show(struct term *term, const struct grid *grid, struct stamp stamp);

#endif
