/*
 * Turns grids into bytes with ncurses, which writes to a pipe of ours and never
 * to the terminal. A frame is then one write, of known size, that need not
 * block.
 */
#ifndef TERM_ENCODER_H
#define TERM_ENCODER_H

#include "base/fault.h"
#include "term/buffer.h"
#include "term/grid.h"
#include "term/link.h"

struct encoder;

/* Sets `colours` and `unicode` in `richest` to the most that the terminal can
 * show. Returns NULL on failure. Colour is off until encoder_use_colours(). */
struct encoder *encoder_open(struct display *richest, struct fault *fault);
/* Returns false if encoding any frame has failed. */
bool encoder_check(const struct encoder *encoder, struct fault *fault);
void encoder_close(struct encoder *encoder);

/* These add the bytes that take over the screen and that give it back. */
void encoder_add_enter(struct encoder *encoder, struct buffer *out);
void encoder_add_leave(struct encoder *encoder, struct buffer *out);

/* Makes the next frame redraw the whole screen. encoder_use_colours() and
 * encoder_avoid_ambiguous() do that too. */
void encoder_repaint(struct encoder *encoder);
/* Sets how many colours to draw with, as in struct display. Returns that
 * number, or a lower one if ncurses cannot give so many. */
int encoder_use_colours(struct encoder *encoder, int colours);
/* Stops the use of characters that may take two cells. */
void encoder_avoid_ambiguous(struct encoder *encoder);

/* Starts a frame from `grid`, which may have any size. Returns false, having
 * added nothing, if the grid looks like the last one. encoder_end_frame()
 * finishes the frame. */
bool encoder_add_changes(struct encoder *encoder, const struct grid *grid,
                         struct buffer *out);
/* Adds the bytes for what changed. It leaves the cursor hidden in `cell`, from
 * where the caller requests the cursor's position, to time the frame (see
 * term/link.h). */
void encoder_end_frame(struct encoder *encoder, struct request_cell cell,
                       struct buffer *out);
/* Adds a move to the grid's `cursor`. Call it after adding that request. */
void encoder_rest_cursor(struct encoder *encoder, struct buffer *out);

#endif
