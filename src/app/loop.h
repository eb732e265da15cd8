/* The main loop: it waits, handles events, advances the game, and draws. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/term.h"
#include "ui/ui.h"

struct loop {
    struct term *term;
    struct ui *ui;
    /* The loop ends after this long without input; 0 for no limit. */
    nanos idle_limit;
    nanos now, last_input; /* by tty_clock() in term/tty.h */
    bool stale;            /* whether the screen must be drawn again */
    /* Whether the descriptor that the screen watches, from ui_descriptor(), was
     * readable in the last wait. */
    bool has_news;
    bool idle; /* whether the loop ended because of `idle_limit` */
};

struct loop loop_begin(struct term *term, struct ui *ui, nanos idle_limit);
/* Runs the loop once. Returns false when the game or the terminal has ended, or
 * `idle_limit` is reached. */
bool loop_turn(struct loop *loop);

#endif
