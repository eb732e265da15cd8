/*
 * Trims what ncurses writes. It sets both colours whenever one changes, and
 * resets them after every frame, which would be half of a frame's bytes. It
 * also trusts TERM about REP, which many terminals that say "xterm" ignore.
 */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include "term/buffer.h"

/* All zero is the terminal's normal rendition. */
struct rendition {
    int fg, bg; /* a colour's number plus one */
    bool bold, reverse;
};

/* All zero is a pen for a terminal whose rendition was just reset. */
struct pen {
    struct rendition wanted, actual;
    bool verbatim; /* ncurses used a rendition that we do not model */
    char sequence[64];
    size_t length;
    char last_printed;
};

/* The bytes may be split anywhere. */
void pen_filter(struct pen *pen, const char *bytes, size_t length,
                struct buffer *out);

#endif
