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

/*
 * Sends nothing to the terminal. Fills in the most colours, and the unicode,
 * that it could show. Frames have no colour until encoder_use_colour().
 */
struct encoder *encoder_open(struct display *richest, struct fault *fault);
/* False if a frame has failed. */
bool encoder_check(const struct encoder *encoder, struct fault *fault);
void encoder_close(struct encoder *encoder);

/* The bytes that take the screen, and those that give it back. */
void encoder_add_enter(struct encoder *encoder, struct buffer *out);
void encoder_add_leave(struct encoder *encoder, struct buffer *out);

/* Each makes the next frame a whole one. */
void encoder_use_colour(struct encoder *encoder, bool coloured);
void encoder_repaint(struct encoder *encoder);
void encoder_avoid_ambiguous(struct encoder *encoder);

/* Takes a grid of any size for the next frame; false if nothing changed. */
bool encoder_take(struct encoder *encoder, const struct grid *grid);
/* Adds what changed, leaving the cursor hidden on the spot. */
void encoder_add_frame(struct encoder *encoder, struct spot spot,
                       struct buffer *out);
/* After the frame's request, moves the cursor to where the grid has it. */
void encoder_rest_cursor(struct encoder *encoder, struct buffer *out);

#endif
