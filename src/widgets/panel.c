#include "widgets/panel.h"

#include "base/text.h"
#include "widgets/wrap.h"

#define MOST_TITLE_ROWS 3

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
panel_place(const struct canvas *canvas, int cols, int rows, int middle_row)
{
    int free_rows = canvas->grid.rows - 1;
    int width = LESSER(cols + PANEL_FRAME_COLS, canvas->grid.cols);
    int height = LESSER(rows + 2, free_rows);
    int top = CLAMP(middle_row - height / 2, 0, free_rows - height);

    return (struct box){(canvas->grid.cols - width + PANEL_FRAME_COLS) / 2,
                        top + 1, width - PANEL_FRAME_COLS, height - 2};
}

void
panel_draw(struct canvas *canvas, struct box room, const char *title)
{
    struct box frame = {room.col - PANEL_FRAME_COLS / 2, room.row - 1,
                        room.cols + PANEL_FRAME_COLS, room.rows + 2};

    panel_frame(canvas, frame, INK_PANEL);
    canvas_centred(canvas, frame.row, INK_GOLD, sentence(" %s ", title).text);
}

struct box
panel_open(struct canvas *canvas, int cols, int rows, int middle_row,
           const char *title)
{
    struct paragraph heading = wrap_paragraph(
        canvas, title, canvas->grid.cols - PANEL_FRAME_COLS, MOST_TITLE_ROWS);
    int more_rows = GREATER(heading.rows - 1, 0);
    struct box room = panel_place(canvas, GREATER(cols, heading.cols),
                                  rows + more_rows, middle_row);

    panel_draw(canvas, room, heading.rows > 0 ? heading.row[0].text : "");
    for (int i = 1; i < heading.rows; i++, room.row++, room.rows--)
        canvas_centred(canvas, room.row, INK_GOLD, heading.row[i].text);
    return room;
}

int
panel_button(struct canvas *canvas, int col, int row, int cols,
             const char *label, int number, bool chosen)
{
    int width = canvas_text_width(canvas, label);

    cols = GREATER(cols, width + 2);
    for (int x = 0; x < cols; x++)
        canvas_put(canvas, col + x, row, ' ', INK_TEXT);
    canvas_text(canvas, col + (cols - width) / 2, row, INK_TEXT, label);
    canvas_button(canvas, col, row, cols, number, chosen);
    return col + cols;
}

void
panel_text_right(struct canvas *canvas, int end_col, int row, enum ink ink,
                 const char *text)
{
    canvas_text(canvas, end_col - canvas_text_width(canvas, text), row, ink,
                text);
}
