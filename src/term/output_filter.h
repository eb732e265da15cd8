/*
 * Rewrites ncurses's output. ncurses sets both colours whenever one changes,
 * and resets them after every frame, which would be half of a frame's bytes;
 * the filter sends only the changes. ncurses also uses REP (repeat the last
 * character), which many terminals called "xterm" ignore; the filter writes
 * the characters out.
 */
#ifndef TERM_OUTPUT_FILTER_H
#define TERM_OUTPUT_FILTER_H

#include "term/buffer.h"

/* The colours and style of the next characters. All zero is the default. */
struct rendition {
    int fg, bg; /* a colour's number plus one, or 0 for the default */
    bool bold, reverse;
};

/* A zeroed filter suits a terminal whose rendition has just been reset. */
struct output_filter {
    struct rendition wanted, actual; /* as ncurses asked, and as last sent */
    bool verbatim; /* ncurses used a style unknown to us, so copy its codes */
    char sequence[64]; /* the escape sequence being read, of `length` bytes */
    size_t length;
    char last_printed;
};

/* Adds the rewritten bytes to `out`. The input may be split anywhere. */
void output_filter_run(struct output_filter *filter, const char *bytes,
                       size_t length, struct buffer *out);

#endif
