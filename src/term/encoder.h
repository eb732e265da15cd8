/*
 * Turns grids into bytes with ncurses, which writes to a file of ours and
 * never to the terminal. A frame is then one write, of known size, that need
 * not block.
 */
#ifndef TERM_ENCODER_H
#define TERM_ENCODER_H

#include "base/fault.h"
#include "term/buffer.h"
#include "term/grid.h"
#include "term/link.h"

struct encoder;

/* Sets `colours` and `unicode` in `richest` to the most that the terminal can
 * show, and sends it nothing. Frames have no colour until
 * encoder_use_colour(). */
struct encoder *encoder_open(struct display *richest, struct fault *fault);
/* Returns false if encoding any frame has failed. */
bool encoder_check(const struct encoder *encoder, struct fault *fault);
void encoder_close(struct encoder *encoder);

/* These add the bytes that take over the screen and that give it back. */
void encoder_add_enter(struct encoder *encoder, struct buffer *out);
void encoder_add_leave(struct encoder *encoder, struct buffer *out);

/* Each of these makes the next frame redraw the whole screen. */
void encoder_use_colour(struct encoder *encoder, bool coloured);
void encoder_repaint(struct encoder *encoder);
void encoder_avoid_ambiguous(struct encoder *encoder); /* see charset.h */

/* Takes a grid of any size as the next frame. Returns whether it changed. */
bool encoder_take(struct encoder *encoder, const struct grid *grid);
/* Adds the bytes for what changed, and leaves the cursor hidden in `cell`. */
void encoder_add_frame(struct encoder *encoder, struct request_cell cell,
                       struct buffer *out);
/* Moves to the grid's `cursor`. Call it after the frame's request (link.h). */
void encoder_rest_cursor(struct encoder *encoder, struct buffer *out);

#endif
