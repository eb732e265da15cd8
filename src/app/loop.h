/* The one loop: wait, take the events, run the steps that are owed, draw. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/term.h"
#include "ui/ui.h"

struct loop {
    struct term *term;
    struct ui *ui;
    nanos idle_limit; /* 0 for none */
    nanos now, last_input;
    bool stale;    /* the picture is behind the game */
    bool has_news; /* from the screen's descriptor */
    bool idle;     /* why it ended */
};

struct loop loop_begin(struct term *term, struct ui *ui, nanos idle_limit);
/* Once round. False when the game or the terminal has ended. */
bool loop_turn(struct loop *loop);

#endif
