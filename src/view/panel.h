/* A framed box in front of the scene, for menus, cards and boards. */
#ifndef VIEW_PANEL_H
#define VIEW_PANEL_H

#include "view/canvas.h"

struct box {
    int col, row, cols, rows;
};

void panel_frame(struct canvas *canvas, struct box box, enum ink ground);
/*
 * Frames room for `cols` x `rows` of text, or as much as fits above the prompt,
 * around a row if it can. Returns that room.
 */
struct box panel_open(struct canvas *canvas, int cols, int rows, int middle_row,
                      const char *title);
/* Text that ends just before a column. */
void panel_text_right(struct canvas *canvas, int end_col, int row, enum ink ink,
                      const char *text);

#endif
