/* Turning the terminal's bytes into events, however the reads split them. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "term/sequence.h"

enum decoder_state {
    DECODE_GROUND, /* between sequences */
    DECODE_ESCAPE,
    /* Esc was reported, but '[' may yet follow */
    DECODE_AFTER_ESCAPE_KEY,
    DECODE_CSI,
    DECODE_SS3,
    DECODE_ONE_MORE, /* the last byte of a Linux console function key */
    DECODE_OLD_MOUSE,
    /* OSC, DCS and the like, such as the terminal's name */
    DECODE_STRING,
    DECODE_STRING_ESCAPE,
    DECODE_UTF8,
};

/* A zeroed decoder is ready for use. */
struct decoder {
    enum decoder_state state;
    char body[128];
    size_t length; /* a sequence longer than `body` is ignored */
    nanos began, last_byte;
    bool after_return; /* the last byte was CR, so drop an LF or NUL */
    bool pasting;
    nanos last_pasted, last_burst; /* to end a paste whose end mark is lost */
};

/* Returns the number of events that the byte completes. */
int decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
                 struct event events[MOST_EVENTS]);
/* Returns when a lone ESC becomes the Esc key, or NEVER. While a reply is due,
 * the ESC is likely to be the start of that reply, so the wait is longer. */
nanos decoder_deadline(const struct decoder *decoder, bool reply_due);
/* Returns the Esc key's event. Call it once the deadline has passed. */
struct event decoder_escape_key(struct decoder *decoder);
/* Returns the terminal's name, in ASCII, just after an EVENT_NAME_REPORT. */
const char *decoder_name(const struct decoder *decoder);

#endif
