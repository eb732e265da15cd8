#include "widgets/stamp.h"

#include "base/text.h"
#include "base/translate.h"

/* No block is a thin top or right edge, so those are made by inverting one. */
static void
put_rim(struct canvas *canvas, int col, int row, uint32_t block, bool inverted)
{
    struct cell *cell = canvas_put(canvas, col, row, block, INK_VERMILION);

    if (cell != NULL && inverted)
        *cell = (struct cell){block, .fg = cell->bg, .bg = cell->fg,
                              .tag = cell->tag};
}

void
stamp_draw(struct canvas *canvas, int col, int row, const char *words)
{
    if (!canvas_is_painted(canvas))
        return;
    for (int x = col + 1; x < col + STAMP_COLS - 1; x++) {
        put_rim(canvas, x, row, U'▁', false);
        put_rim(canvas, x, row + STAMP_ROWS - 1, U'▇', true);
    }
    for (int y = row + 1; y < row + STAMP_ROWS - 1; y++) {
        put_rim(canvas, col, y, U'▊', true);
        put_rim(canvas, col + STAMP_COLS - 1, y, U'▎', false);
    }
    canvas_cover(canvas, col + 1, row + 1, STAMP_COLS - 2, STAMP_ROWS - 2,
                 INK_VERMILION);
    for (int i = 0; i < 4; i++) {
        const char *rest = canvas_text_beyond(canvas, words, 2);

        canvas_text(canvas, col + (i < 2 ? 3 : 1), row + 1 + i % 2, INK_PANEL,
                    text_start(words, (size_t)(rest - words)).text);
        words = rest;
    }
}

void
stamp_result(struct canvas *canvas, int col, int row, bool is_perfect)
{
    stamp_draw(canvas, col, row, is_perfect ? _("百发百中") : _("投壶之印"));
}
