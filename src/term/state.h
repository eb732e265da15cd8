/* The state that the files of `term` share. No other folder includes it. */
#ifndef TERM_STATE_H
#define TERM_STATE_H

#include "term/decoder.h"
#include "term/dialect.h"
#include "term/encoder.h"
#include "term/options.h"
#include "term/relay.h"

struct term {
    struct term_options options;
    struct display display;
    struct display capable; /* the most it could show, on a good link */
    char name[TERMINAL_NAME_SIZE];
    bool can_send_sextants; /* whether libc knows their width */
    bool redraw;
    int facts_drawn; /* a digest of the term_facts, to notice a change */

    struct encoder *encoder;
    struct buffer out;
    nanos next_frame;
    bool timing; /* whether the last frame's stamp was `timed` */

    struct link link;
    struct relay relay;
    nanos greeted_at;
    bool greeting_owed, size_owed; /* replies still to come; see modes.h */
    bool keyboard_pushed, mouse_is_on;
    bool farewell_is_wrapped; /* the request at exit uses relay_wrap() */

    struct decoder decoder;
    struct dialect dialect;
    unsigned char input[1024];
    size_t input_length, input_used;
    struct event events[MOST_EVENTS];
    int event_count, events_used;
    nanos now, unheard_since; /* the input came from `unheard_since` to `now` */

    int fatal_signal;
    bool suspend_typed;
};

#endif
