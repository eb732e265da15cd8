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

/* A zeroed rendition is the terminal's normal one. */
struct rendition {
    int fg, bg; /* a colour's number plus one */
    bool bold, reverse;
};

/* A zeroed filter suits a terminal whose rendition has just been reset. */
struct output_filter {
    struct rendition wanted, actual;
    bool verbatim; /* ncurses used a rendition that we do not model */
    char sequence[64];
    size_t length;
    char last_printed;
};

/* Adds the trimmed bytes to `out`. The input may be split anywhere. */
void output_filter_run(struct output_filter *filter, const char *bytes,
                       size_t length, struct buffer *out);

#endif
