#include "view/panel.h"

#include <stdio.h>

#include "base/macros.h"

void
panel_frame(struct canvas *canvas, struct box box, enum ink ground)
{
    const uint32_t *pieces =
        canvas->display.unicode ? U"╭─╮│ │╰─╯" : U".-.| |'-'";

    canvas_clear(canvas, box.col, box.row, box.cols, box.rows, ground);
    for (int y = 0; y < box.rows; y++) {
        for (int x = 0; x < box.cols; x++) {
            uint32_t piece = pieces[3 * ((y > 0) + (y == box.rows - 1)) +
                                    (x > 0) + (x == box.cols - 1)];

            if (piece != ' ')
                canvas_put(canvas, box.col + x, box.row + y, piece, INK_BRONZE);
        }
    }
}

struct box
panel_open(struct canvas *canvas, int cols, int rows, int middle_row,
           const char *title)
{
    int free_rows = canvas->grid.rows - 1;
    struct box box = {.cols = LESSER(cols + 4, canvas->grid.cols),
                      .rows = LESSER(rows + 2, free_rows)};
    char spaced[160];

    box.col = (canvas->grid.cols - box.cols) / 2;
    box.row = CLAMP(middle_row - box.rows / 2, 0, free_rows - box.rows);
    panel_frame(canvas, box, INK_PANEL);
    snprintf(spaced, sizeof spaced, " %s ", title);
    if (*title)
        canvas_centred(canvas, box.row, INK_GOLD, spaced);
    return (struct box){box.col + 2, box.row + 1, box.cols - 4, box.rows - 2};
}

void
panel_text_right(struct canvas *canvas, int end_col, int row, enum ink ink,
                 const char *text)
{
    canvas_text(canvas, end_col - canvas_text_width(canvas, text), row, ink,
                text);
}
