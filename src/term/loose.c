#include "term/loose.h"

#include "base/text.h"
#include "base/utf8.h"
#include "term/charset.h"
#include "term/colour.h"

/* These are the first digits of the SGR codes that set a colour. */
enum target { FOREGROUND = 3, BACKGROUND = 4 };

bool
loose_glyph_is_in_row(const struct grid *grid, int row)
{
    for (int col = 0; col < grid->cols; col++)
        if (charset_may_be_wide(grid_at(grid, col, row)->glyph))
            return true;
    return false;
}

static struct sentence
colour_parameters(int colours, enum target target, colour c)
{
    if (colours == ALL_COLOURS)
        return sentence(";%u8;2;%d;%d;%d", target, red_of(c), green_of(c),
                        blue_of(c));
    if (colours == 256)
        return sentence(";%u8;5;%d", target, colour_palette_number(c));
    return colours > 0 ? sentence(";%u%u", target, c) : (struct sentence){""};
}

static struct sentence
bytes_of(const struct cell *cell, int colours)
{
    struct sentence bytes =
        sentence("\033[0%s%s%s%sm", cell->style & CELL_BOLD ? ";1" : "",
                 cell->style & CELL_REVERSE ? ";7" : "",
                 colour_parameters(colours, FOREGROUND, cell->fg).text,
                 colour_parameters(colours, BACKGROUND, cell->bg).text);

    utf8_append(bytes.text, sizeof bytes.text, cell->glyph);
    for (int mark = 0; mark < COUNT(cell->marks) && cell->marks[mark]; mark++)
        utf8_append(bytes.text, sizeof bytes.text, cell->marks[mark]);
    return bytes;
}

void
loose_add_glyphs(const struct grid *grid, int colours, struct buffer *out)
{
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        if (charset_may_be_wide(grid->cells[i].glyph)) {
            buffer_add_move(out, i % grid->cols, i / grid->cols);
            buffer_add_text(out, bytes_of(&grid->cells[i], colours).text);
        }
    }
    buffer_add_text(out, "\033[0m");
}
