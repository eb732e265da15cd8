#include "widgets/stamp.h"

#include "base/text.h"
#include "base/translate.h"

#define LANDING MILLISECONDS(600)
#define FALL_STEP MILLISECONDS(100)
#define HEIGHTS 2

/* No block is a thin top or right edge, so those are made by inverting one. */
static void
put_rim(struct canvas *canvas, int col, int row, uint32_t block, bool inverted,
        enum ink ink)
{
    struct cell *cell = canvas_put(canvas, col, row, block, ink);

    if (cell != NULL && inverted)
        *cell = (struct cell){block, .fg = cell->bg, .bg = cell->fg,
                              .tag = cell->tag};
}

static void
draw_mark(struct canvas *canvas, int col, int row, const char *words,
          enum ink ink)
{
    if (!canvas_is_painted(canvas))
        return;
    for (int x = col + 1; x < col + STAMP_COLS - 1; x++) {
        put_rim(canvas, x, row, U'▁', false, ink);
        put_rim(canvas, x, row + STAMP_ROWS - 1, U'▇', true, ink);
    }
    for (int y = row + 1; y < row + STAMP_ROWS - 1; y++) {
        put_rim(canvas, col, y, U'▊', true, ink);
        put_rim(canvas, col + STAMP_COLS - 1, y, U'▎', false, ink);
    }
    canvas_cover(canvas, col + 1, row + 1, STAMP_COLS - 2, STAMP_ROWS - 2, ink);
    for (int i = 0; i < 4; i++) {
        canvas_text(canvas, col + (i < 2 ? 3 : 1), row + 1 + i % 2, INK_PANEL,
                    canvas_text_cut(canvas, words, 2).text);
        words = canvas_text_beyond(canvas, words, 2);
    }
}

void
stamp_draw(struct canvas *canvas, int col, int row, const char *words)
{
    draw_mark(canvas, col, row, words, INK_VERMILION);
}

void
stamp_result(struct canvas *canvas, int col, int row, bool is_perfect)
{
    stamp_draw(canvas, col, row, is_perfect ? _("百发百中") : _("投壶之印"));
}

/* The seal is first out of sight, then falls by two heights, and then rests. */
static int
height_at(const struct canvas *canvas, nanos age)
{
    if (canvas->display.calm || !canvas_is_painted(canvas) || age >= LANDING)
        return 0;
    return (int)((LANDING - age - 1) / FALL_STEP) + 1;
}

nanos
stamp_next_change(const struct canvas *canvas, nanos age)
{
    int height = height_at(canvas, age);

    return height > 0 ? LANDING - LESSER(height - 1, HEIGHTS) * FALL_STEP
                      : NEVER;
}

void
stamp_press(struct canvas *canvas, int col, int row, const char *words,
            nanos age)
{
    stamp_press_in(canvas, col, row, words, age, INK_VERMILION);
}

void
stamp_press_in(struct canvas *canvas, int col, int row, const char *words,
               nanos age, enum ink ink)
{
    int height = height_at(canvas, age);

    if (height == 0)
        draw_mark(canvas, col, row, words, ink);
    else if (height <= HEIGHTS)
        canvas_cover(canvas, col + 1 - 2 * height, row + 1 - height,
                     STAMP_COLS - 2 + 4 * height, STAMP_ROWS - 2 + 2 * height,
                     height > 1             ? INK_PANEL_SHADE
                     : ink == INK_VERMILION ? INK_LACQUER
                                            : ink);
}
