/* Turning the terminal's bytes into events, however the reads split them. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "term/sequence.h"

enum decoder_state {
    DECODE_GROUND, /* between sequences */
    DECODE_ESCAPE, /* after an ESC */
    /* An ESC has been given out as the Esc key, but a late '[' may follow. */
    DECODE_AFTER_ESCAPE_KEY,
    DECODE_CSI,           /* after ESC [ */
    DECODE_SS3,           /* after ESC O */
    DECODE_ONE_MORE,      /* the last byte of a Linux console function key */
    DECODE_OLD_MOUSE,     /* in the three bytes of an X10 mouse report */
    DECODE_STRING,        /* in an OSC, DCS or similar string */
    DECODE_STRING_ESCAPE, /* after an ESC in such a string */
    DECODE_UTF8,          /* in a character of several bytes */
};

/* A zeroed decoder is ready for use. */
struct decoder {
    enum decoder_state state;
    char body[128]; /* the sequence so far, without its opening bytes */
    size_t length;  /* a sequence longer than `body` is ignored */
    /* When the sequence began, and the last byte came. */
    nanos began, last_byte;
    bool after_return; /* the last byte was CR, so drop an LF or NUL */
    bool pasting;      /* between the marks of a bracketed paste */
    /* When the last pasted key came, and the last one that came too fast to be
     * typed. A paste whose end mark is lost ends soon after `last_burst`. */
    nanos last_pasted, last_burst;
};

/* Returns the number of events that the byte completes. */
int decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
                 struct event events[MOST_EVENTS]);
/* Returns when a lone ESC becomes the Esc key, or NEVER. The wait is longer if
 * `reply_due`, as the ESC may then begin the terminal's reply to a request. */
nanos decoder_deadline(const struct decoder *decoder, bool reply_due);
/* Returns the Esc key's event. Call it once the deadline has passed. */
struct event decoder_escape_key(struct decoder *decoder);
/* Returns the text, in ASCII, of the terminal's reply. Call it just after an
 * EVENT_NAME_REPORT or EVENT_COLOUR_REPORT. */
const char *decoder_text(const struct decoder *decoder);

#endif
