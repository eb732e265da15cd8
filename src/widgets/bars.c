#include "widgets/bars.h"

#include "base/decimal.h"
#include "widgets/panel.h"

#define EIGHTHS 8
#define SCALE_STEP 20
#define WIDEST_PITCH 4

static uint32_t
block_of(const struct canvas *canvas, int eighths)
{
    if (canvas->display.unicode)
        return U'▁' + (uint32_t)LESSER(eighths, EIGHTHS) - 1;
    return eighths > EIGHTHS / 2 ? '#' : '.';
}

static void
draw_bar(struct canvas *canvas, struct box bar, int eighths, enum ink ink)
{
    for (int row = bar.row + bar.rows - 1; eighths > 0;
         row--, eighths -= EIGHTHS)
        for (int col = bar.col; col < bar.col + bar.cols; col++)
            canvas_put(canvas, col, row, block_of(canvas, eighths), ink);
}

void
bars_draw(struct canvas *canvas, struct box box, const int *values, int count,
          const char *first_label, const char *last_label)
{
    struct box plot = {box.col + BARS_SCALE_COLS, box.row,
                       box.cols - BARS_SCALE_COLS, box.rows - 1};
    int pitch = LESSER(plot.cols / count, WIDEST_PITCH), top = SCALE_STEP;
    int axis = plot.row + plot.rows;

    for (int i = 0; i < count; i++)
        while (top < values[i])
            top += SCALE_STEP;
    panel_text_right(canvas, plot.col - 1, plot.row, INK_LABEL,
                     decimal_format(top, 0).text);
    panel_text_right(canvas, plot.col - 1, axis - 1, INK_LABEL, "0");
    for (int col = plot.col; col < plot.col + plot.cols; col++)
        canvas_put(canvas, col, axis - 1, '_', INK_QUIET);
    for (int i = 0; i < count; i++)
        if (values[i] != NO_BAR)
            draw_bar(canvas,
                     (struct box){plot.col + i * pitch, plot.row,
                                  GREATER(pitch - 1, 1), plot.rows},
                     GREATER(values[i] * plot.rows * EIGHTHS / top, 1),
                     i == count - 1 ? INK_VERMILION : INK_METER_FILL);

    int free_col = canvas_text(canvas, plot.col, axis, INK_LABEL, first_label);
    int last_col = plot.col + count * pitch - (pitch > 1) -
                   canvas_text_width(canvas, last_label);

    if (last_col > free_col)
        canvas_text(canvas, last_col, axis, INK_LABEL, last_label);
}
