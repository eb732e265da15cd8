#include "widgets/panel.h"

#include "base/text.h"
#include "widgets/wrap.h"

#define MOST_TITLE_ROWS 3

static void
frame_in_lines(struct canvas *canvas, struct box box, enum ink ground)
{
    const uint32_t *pieces =
        canvas->display.unicode ? U"╭─╮│ │╰─╯" : U".-.| |'-'";

    canvas_cover(canvas, box.col, box.row, box.cols, box.rows, ground);
    for (int y = 0; y < box.rows; y++) {
        for (int x = 0; x < box.cols; x++) {
            uint32_t piece = pieces[3 * ((y > 0) + (y == box.rows - 1)) +
                                    (x > 0) + (x == box.cols - 1)];

            if (piece != ' ')
                canvas_put(canvas, box.col + x, box.row + y, piece, INK_BRONZE);
        }
    }
}

/* Puts a block over the scene, unless another panel is there. */
static void
put_edge(struct canvas *canvas, int col, int row, uint32_t block, enum ink ink)
{
    if (!canvas_is_covered(canvas, col, row))
        canvas_put(canvas, col, row, block, ink);
}

/* A roller is lit from the left, and has a knob beyond each end. */
static void
draw_roller(struct canvas *canvas, int col, int top, int rows)
{
    canvas_cover(canvas, col, top, 1, rows, INK_ROLLER_SHADE);
    for (int row = top; row < top + rows; row++)
        canvas_put(canvas, col, row, U'▌', INK_ROLLER);
    put_edge(canvas, col, top - 1, U'▄', INK_KNOB);
    put_edge(canvas, col, top + rows, U'▀', INK_KNOB);
}

static void
draw_scroll(struct canvas *canvas, struct box box)
{
    canvas_cover(canvas, box.col, box.row, box.cols, box.rows, INK_BROCADE);
    canvas_cover(canvas, box.col, box.row + 1, box.cols, box.rows - 2,
                 INK_PANEL);
    for (int row = box.row + 1; row < box.row + box.rows - 1; row++)
        canvas_put(canvas, box.col + 1, row, U'▌', INK_PANEL_SHADE);
    draw_roller(canvas, box.col, box.row, box.rows);
    draw_roller(canvas, box.col + box.cols - 1, box.row, box.rows);
}

static void
put_hem(struct canvas *canvas, int col, int row, uint32_t block, enum ink ink)
{
    struct cell *cell = canvas_put(canvas, col, row, block, ink);

    if (cell != NULL)
        cell->tag = TAG_PANEL;
}

/* A banner reaches only half way into its first and last rows. */
static void
draw_banner(struct canvas *canvas, struct box box, enum ink ground)
{
    int right = box.col + box.cols - 1, bottom = box.row + box.rows - 1;

    canvas_cover(canvas, box.col, box.row + 1, box.cols, box.rows - 2, ground);
    for (int col = box.col + 1; col < right; col++) {
        put_hem(canvas, col, box.row, U'▄', ground);
        put_hem(canvas, col, bottom, U'▀', ground);
    }
    for (int row = box.row; row <= bottom; row++) {
        for (int col = box.col; col <= right; col += GREATER(box.cols - 1, 1)) {
            canvas_cover(canvas, col, row, 1, 1, INK_ROLLER);
            canvas_put(canvas, col, row, U'▌', INK_KNOB);
        }
    }
}

void
panel_frame(struct canvas *canvas, struct box box, enum ink ground)
{
    (canvas_is_painted(canvas) ? draw_banner : frame_in_lines)(canvas, box,
                                                               ground);
}

void
panel_slip(struct canvas *canvas, struct box box, enum ink ground)
{
    canvas_cover(canvas, box.col, box.row, box.cols, box.rows, ground);
    for (int y = 0; y < box.rows && canvas_is_painted(canvas); y++) {
        canvas_put(canvas, box.col, box.row + y, U'▌', INK_ROLLER);
        canvas_put(canvas, box.col + box.cols - 1, box.row + y, U'▐',
                   INK_ROLLER);
    }
}

struct box
panel_around(struct box room)
{
    return (struct box){room.col - PANEL_FRAME_COLS / 2, room.row - 1,
                        room.cols + PANEL_FRAME_COLS, room.rows + 2};
}

struct box
panel_inside(struct box whole)
{
    return (struct box){whole.col + PANEL_FRAME_COLS / 2, whole.row + 1,
                        whole.cols - PANEL_FRAME_COLS, whole.rows - 2};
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
    struct box whole = panel_around(room);

    if (canvas_is_painted(canvas))
        draw_scroll(canvas, whole);
    else
        frame_in_lines(canvas, whole, INK_PANEL);
    panel_text_centred(canvas, whole, whole.row, INK_GOLD,
                       sentence(" %s ", title).text);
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

void
panel_text_centred(struct canvas *canvas, struct box box, int row, enum ink ink,
                   const char *text)
{
    int spare = box.cols - canvas_text_width(canvas, text);
    /* This rounds as canvas_centred() does, for a box in the middle. */
    int odd = (canvas->grid.cols - box.cols) & 1;

    canvas_text(canvas, GREATER(box.col + (spare + odd) / 2, 0), row, ink,
                text);
}
