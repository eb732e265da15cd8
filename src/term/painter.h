/*
 * Turns grids into bytes with ncurses, which writes to a file of ours and
 * never to the terminal. A frame is then one write, of known size, that need
 * not block.
 */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/fault.h"
#include "term/buffer.h"
#include "term/grid.h"
#include "term/link.h"

struct painter;

/* Sends nothing to the terminal. Fills in the display's colours and unicode. */
struct painter *painter_open(bool ascii, bool no_colour,
                             struct display *display, struct fault *fault);
void painter_close(struct painter *painter);

/* The bytes that take the screen, and those that give it back. */
void painter_add_enter(struct painter *painter, struct buffer *out);
void painter_add_leave(struct painter *painter, struct buffer *out);

/* Each makes the next frame a whole one. */
void painter_use_colour(struct painter *painter, bool coloured);
void painter_repaint(struct painter *painter);
void painter_avoid_ambiguous(struct painter *painter);

/* Takes a grid of any size for the next frame; false if nothing changed. */
bool painter_take(struct painter *painter, const struct grid *grid);
/* Adds what changed, leaving the cursor on the spot. */
void painter_add_frame(struct painter *painter, struct spot spot,
                       struct buffer *out);

#endif
