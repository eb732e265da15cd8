/* A framed box in front of the scene, for menus, cards and boards. */
#ifndef WIDGETS_PANEL_H
#define WIDGETS_PANEL_H

#include "paint/canvas.h"

/* What the frame and its margins add to the width. */
#define PANEL_FRAME_COLS 4

struct box {
    int col, row, cols, rows;
};

void panel_frame(struct canvas *canvas, struct box box, enum ink ground);
/*
 * Finds room for `cols` x `rows` of text, or as much as fits above the prompt,
 * around a row if it can.
 */
struct box panel_place(const struct canvas *canvas, int cols, int rows,
                       int middle_row);
/* The frame around that room. */
void panel_draw(struct canvas *canvas, struct box room, const char *title);
/* Both of those. A long title widens the panel, and then takes more rows. */
struct box panel_open(struct canvas *canvas, int cols, int rows, int middle_row,
                      const char *title);
/* At least `cols` wide, with the label in its middle. Returns the column after
 * it. */
int panel_button(struct canvas *canvas, int col, int row, int cols,
                 const char *label, int number, bool chosen);
/* Text that ends just before a column. */
void panel_text_right(struct canvas *canvas, int end_col, int row, enum ink ink,
                      const char *text);

#endif
