/*
 * A box in front of the scene, for menus, score cards and boards. In the
 * painted looks it is a handscroll: paper between two rollers, with a border of
 * brocade above and below. In the others it has a frame of lines.
 */
#ifndef WIDGETS_PANEL_H
#define WIDGETS_PANEL_H

#include "paint/canvas.h"

/* The columns that the frame and its margins add to the width. */
#define PANEL_FRAME_COLS 4

/* Draws a small scroll of the colour `ground` with no border, for a few words.
 * Its frame takes the outermost cells of the box. */
void panel_frame(struct canvas *canvas, struct box box, enum ink ground);
/* Draws a slip: a strip of the colour `ground`, with no frame above or below.
 * Its first and last columns are its margins. */
void panel_slip(struct canvas *canvas, struct box box, enum ink ground);
/* Returns a box for `cols` x `rows` of text, or as much as fits above the
 * window's bottom line. The box is centred on `middle_row` if possible. */
struct box panel_place(const struct canvas *canvas, int cols, int rows,
                       int middle_row);
/* These convert between the box for a panel's text, and the box that includes
 * its frame. */
struct box panel_around(struct box room);
struct box panel_inside(struct box whole);
/* Draws a frame and a title around `room`, a box from panel_place(). */
void panel_draw(struct canvas *canvas, struct box room, const char *title);
/* Calls panel_place() and panel_draw(), with room for a long title too. */
struct box panel_open(struct canvas *canvas, int cols, int rows, int middle_row,
                      const char *title);
/* Draws a button at least `cols` wide, highlighted if `chosen`. A press on it
 * gives `number` from canvas_button_pressed(). Returns the column after it. */
int panel_button(struct canvas *canvas, int col, int row, int cols,
                 const char *label, int number, bool chosen);
/* Draws text so that it ends just before `end_col`. */
void panel_text_right(struct canvas *canvas, int end_col, int row, enum ink ink,
                      const char *text);
void panel_text_centred(struct canvas *canvas, struct box box, int row,
                        enum ink ink, const char *text);

#endif
