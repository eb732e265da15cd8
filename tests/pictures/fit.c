#include "pictures/fit.h"

#include "base/utf8.h"
#include "support/sitting.h"
#include "support/support.h"

#define MOST_TEXTS 400

static struct drawn {
    int col, row;
    struct sentence text;
    bool is_on_panel;
} texts[MOST_TEXTS];
static int count, faults;

static void
complain(const char *what, const char *text)
{
    fprintf(stderr, "%s: '%s'\n", what, text);
    faults++;
}

static bool
is_side_of_frame(const struct cell *cell)
{
    return cell != NULL && (cell->glyph == U'│' ||
                            (cell->glyph >= U'╭' && cell->glyph <= U'╰'));
}

static void
note_text(const struct canvas *canvas, int col, int row, int end_col,
          const char *text)
{
    int end = col + canvas_text_width(canvas, text);

    if (*text == '\0')
        return;
    if (col < 0 || end > end_col || row < 0 || row >= canvas->grid.rows)
        complain("cut", text);
    for (int x = col; x < end; x++)
        if (is_side_of_frame(grid_at(&canvas->grid, x, row)))
            complain("over a frame", text);
    HOLDS(count < MOST_TEXTS, "too many texts");
    texts[count++] = (struct drawn){col, row, text_start(text, SIZE_MAX),
                                    canvas_is_covered(canvas, col, row)};
}

/* One that is wholly covered has been replaced, as a prompt may be. */
static bool
is_partly_covered(const struct drawn *drawn, const struct drawn *end)
{
    int col = drawn->col, shown = 0, hidden = 0;

    for (const char *next = drawn->text.text; *next != '\0';) {
        const char *start = next;
        uint32_t code = utf8_next(&next);
        const struct cell *cell = grid_at(&ui.canvas.grid, col, drawn->row);
        /* The line art has stars and such that may match a lost text's. */
        bool shows = cell != NULL && cell->glyph == code &&
                     (!drawn->is_on_panel || cell->tag >= TAG_PANEL);

        for (const struct drawn *later = drawn + 1; later < end; later++)
            shows &= later->row != drawn->row || col < later->col ||
                     col >= later->col +
                                canvas_text_width(&ui.canvas, later->text.text);
        shown += code != ' ' && shows;
        hidden += code != ' ' && !shows;
        col += canvas_text_width(
            &ui.canvas, text_start(start, (size_t)(next - start)).text);
    }
    return shown > 0 && hidden > 0;
}

int
fit_faults(void)
{
    count = faults = 0;
    ui.canvas.on_text = note_text;
    ui_draw(&ui);
    ui.canvas.on_text = NULL;
    for (int i = 0; i < count; i++)
        if (is_partly_covered(&texts[i], texts + count))
            complain("partly covered", texts[i].text.text);
    if (faults > 0)
        fputs(sitting_text(), stderr);
    return faults;
}
