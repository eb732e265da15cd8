/* The main loop: it waits, handles events, advances the game, and draws. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "term/term.h"
#include "ui/ui.h"

struct loop {
    struct term *term;
    struct ui *ui;
    nanos idle_limit; /* 0 for no limit */
    nanos now, last_input;
    bool stale;    /* whether the picture is behind the game */
    bool has_news; /* whether the screen's descriptor is readable */
    bool idle;     /* whether the loop ended because the player was idle */
};

struct loop loop_begin(struct term *term, struct ui *ui, nanos idle_limit);
/* Runs the loop once. Returns false when the game or the terminal has ended. */
bool loop_turn(struct loop *loop);

#endif
