/* A stream for ncurses to write to, and a way to read back what it wrote. It is
 * a pipe, because a temporary file would need a writable folder and would be
 * limited by `ulimit -f`. */
#ifndef TERM_CAPTURE_H
#define TERM_CAPTURE_H

#include <stdio.h>

#include "term/buffer.h"

/* A pipe holds at least this many bytes. Nothing reads it between calls of
 * capture_take(), so writing more than this between two calls could block for
 * ever.
 */
#define CAPTURE_BYTES 8000

struct capture {
    FILE *file; /* NULL unless the capture is open */
    int read_end;
};

/* Returns false, and sets errno, on failure. */
bool capture_open(struct capture *capture);
void capture_close(struct capture *capture);
/* Moves what was written into `out`, or discards it if `out` is NULL. */
void capture_take(struct capture *capture, struct buffer *out);

#endif
