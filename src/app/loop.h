/* The main loop: it waits, handles events, advances the game, and draws. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/term.h"
#include "ui/ui.h"

struct loop {
    struct term *term;
    struct ui *ui;
    nanos idle_limit;      /* the longest time without input; 0 for no limit */
    nanos now, last_input; /* by tty_clock() */
    bool stale;            /* whether the screen must be drawn again */
    bool has_news; /* whether ui_descriptor() was readable in the last wait */
    bool idle;     /* whether the loop ended because of `idle_limit` */
};

struct loop loop_begin(struct term *term, struct ui *ui, nanos idle_limit);
/* Runs the loop once. Returns false when the game or the terminal has ended. */
bool loop_turn(struct loop *loop);

#endif
