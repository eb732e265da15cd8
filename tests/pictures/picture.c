#include "pictures/picture.h"

#include "support/sitting.h"
#include "support/support.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define LEGEND_ENTRIES_A_LINE 10

/* A colour's number, with a cell's style above it. */
struct legend {
    int shades[sizeof LETTERS - 1];
    int count;
};

static char
letter_for(struct legend *legend, int shade)
{
    int i = 0;

    while (i < legend->count && legend->shades[i] != shade)
        i++;
    HOLDS(i < COUNT(legend->shades), "too many colours to name");
    legend->shades[i] = shade;
    legend->count = GREATER(legend->count, i + 1);
    return LETTERS[i];
}

/* A plain blank shows no ink. */
static void
add_inks(struct buffer *out, struct legend *legend)
{
    const struct grid *grid = &ui.canvas.grid;

    buffer_add_text(out, "| ink\n");
    for (int row = 0; row < grid->rows; row++) {
        buffer_add_text(out, "|");
        for (int col = 0; col < grid->cols; col++) {
            const struct cell *cell = grid_at(grid, col, row);
            char letter = ' ';

            if (cell->glyph != ' ' || (cell->style & CELL_REVERSE))
                letter = letter_for(legend, cell->style << 8 | cell->fg);
            buffer_add(out, &letter, 1);
        }
        buffer_add_text(out, "|\n");
    }
}

static void
add_legend(struct buffer *out, const struct legend *legend)
{
    for (int i = 0; i < legend->count; i++) {
        int style = legend->shades[i] >> 8;

        buffer_add_text(
            out,
            sentence("%s %c=%d%s%s%s", i % LEGEND_ENTRIES_A_LINE ? "" : "|",
                     LETTERS[i], legend->shades[i] & 0xff,
                     style & CELL_BOLD ? "+bold" : "",
                     style & CELL_REVERSE ? "+reverse" : "",
                     (i + 1) % LEGEND_ENTRIES_A_LINE && i + 1 < legend->count
                         ? ""
                         : "\n")
                .text);
    }
}

void
picture_describe(struct buffer *out)
{
    struct legend legend = {0};

    for (const char *line = sitting_text(); *line;
         line = strchr(line, '\n') + 1) {
        buffer_add_text(out, "|");
        buffer_add(out, line, strcspn(line, "\n"));
        buffer_add_text(out, "|\n");
    }
    if (canvas_is_painted(&ui.canvas))
        return;
    add_inks(out, &legend);
    add_legend(out, &legend);
}
