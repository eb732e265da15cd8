/* The state that the files of `term` share. No other folder includes it. */
#ifndef TERM_STATE_H
#define TERM_STATE_H

#include "term/decoder.h"
#include "term/dialect.h"
#include "term/encoder.h"
#include "term/identity.h"
#include "term/options.h"
#include "term/relay.h"

struct term {
    struct term_options options;
    struct display display;
    struct display capable; /* the most that the terminal could show */
    struct identity identity;
    /* Whether libc knows the width of the block characters that have 2 x 3
     * pixels. */
    bool can_send_sextants;
    bool redraw;     /* the game must draw a new frame */
    int facts_drawn; /* a digest of the term_facts at the last frame */

    /* These belong to look.c (see look.h). */
    bool is_surveying; /* the opening questions' answers are still awaited */
    enum afforded afforded; /* the richest look that the link's speed allows */
    enum fineness fineness;
    int colours_chosen; /* the encoder may have given fewer */
    /* Each is the value that `link.answered` reaches when a certain reply has
     * come, or 0. The first is for ASK_COLOUR, and the second for the first
     * frame in the present look. */
    int64_t colour_request, new_look_request;

    struct encoder *encoder;
    struct buffer out; /* bytes that are not yet written */
    nanos next_frame;  /* the earliest time that the frame rate allows */
    bool timing;       /* whether the last frame showed a timed throw */
    /* A click or Space has come since the last frame that was not timed. */
    bool has_throwing_press;
    int64_t asked_at_press; /* the link's count of requests when it came */

    struct link link;
    struct relay relay;
    nanos greeted_at; /* when the greeting, our opening questions, was sent */
    /* Whether the greeting's answer, and one that gives the window's size, have
     * yet to come. */
    bool greeting_owed, size_owed;
    bool kitty_keys_are_on, mouse_is_on;
    /* TTY_LAST_REQUEST (tty.h) must be wrapped, to pass through tmux or screen
     * (see relay.h). */
    bool exit_is_via_relay;

    struct decoder decoder;
    struct dialect dialect;
    unsigned char input[1024];
    size_t input_length, input_used;
    struct event events[MOST_EVENTS];
    int event_count, events_used;
    /* `input` arrived between `unheard_since` and `now`, by tty_clock(). */
    nanos now, unheard_since;

    int fatal_signal;   /* the signal that is to end the game, or 0 */
    bool suspend_typed; /* Ctrl-Z was typed */
};

#endif
