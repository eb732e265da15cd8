/* Bytes from the terminal in, events out, however the bytes were split. */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stddef.h>

#include "term/sequence.h"

enum decoder_state {
    DECODE_GROUND,
    DECODE_ESCAPE,
    DECODE_AFTER_ESCAPE_KEY, /* reported as a key, but a '[' may yet follow */
    DECODE_CSI,
    DECODE_SS3,
    DECODE_ONE_MORE, /* the last byte of a Linux console function key */
    DECODE_OLD_MOUSE,
    DECODE_STRING, /* OSC, DCS and their like, of which one gives its name */
    DECODE_STRING_ESCAPE,
    DECODE_UTF8,
};

/* All zero is a fresh decoder. */
struct decoder {
    enum decoder_state state;
    char body[128];
    size_t length; /* may pass the buffer's size; the sequence is then void */
    nanos began, last_byte;
    bool after_return;
    bool pasting;
    nanos last_pasted, last_burst;
};

int decoder_feed(struct decoder *decoder, unsigned char byte, nanos now,
                 struct event events[MOST_EVENTS]);
/*
 * When a lone ESC becomes the Esc key, or NEVER. While a reply is due the ESC
 * is likely to be its start, and the wait is longer.
 */
nanos decoder_deadline(const struct decoder *decoder, bool reply_due);
/* Call once the deadline has passed. */
struct event decoder_escape_key(struct decoder *decoder);
/* Right after an EVENT_NAME_REPORT. It is printable ASCII. */
const char *decoder_name(const struct decoder *decoder);

#endif
