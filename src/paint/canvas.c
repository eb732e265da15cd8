#include "paint/canvas.h"

#include <limits.h>
#include <wchar.h>

#include "base/macros.h"
#include "base/unicode.h"
#include "base/utf8.h"
#include "paint/blocks.h"
#include "term/charset.h"

#define TALL_ROWS 20
#define TEXT_CONTRAST 4.5
/* Black and white have the same contrast against a ground this light. */
#define MIDDLE_LUMINANCE 0.179
#define SHADES 8

bool
canvas_fit(struct canvas *canvas, const struct display *display)
{
    canvas->display = *display;
    canvas->viewport =
        viewport_fit(display->cols, display->rows, (struct framing){0});
    if (canvas->grid.cols == display->cols &&
        canvas->grid.rows == display->rows)
        return true;
    return grid_resize(&canvas->grid, display->cols, display->rows);
}

void
canvas_free(struct canvas *canvas)
{
    grid_free(&canvas->grid);
}

bool
canvas_is_painted(const struct canvas *canvas)
{
    return canvas->display.colours >= 256;
}

bool
canvas_is_tall(const struct canvas *canvas)
{
    return canvas->grid.rows >= TALL_ROWS;
}

bool
canvas_paints_alike(const struct display *a, const struct display *b)
{
    return a->colours == b->colours && a->sextants == b->sextants &&
           a->wedges == b->wedges && a->wide_ambiguous == b->wide_ambiguous;
}

/* Gives the ink's colour as the terminal will show it. */
static colour
colour_of(const struct canvas *canvas, enum ink ink)
{
    if (canvas_is_painted(canvas))
        return colour_shown(ink_colours[ink].painted, canvas->display.colours);
    return canvas->display.colours > 0 ? ink_colours[ink].of_8 : 0;
}

/* Overwriting half of a wide character blanks the other half. */
static struct cell *
claim_cell(struct canvas *canvas, int col, int row)
{
    struct cell *cell = grid_at(&canvas->grid, col, row);

    if (cell == NULL)
        return NULL;
    if (cell->glyph == GLYPH_COVERED && col > 0)
        cell[-1].glyph = ' ';
    if (col + 1 < canvas->grid.cols && cell[1].glyph == GLYPH_COVERED)
        cell[1].glyph = ' ';
    return cell;
}

void
canvas_clear(struct canvas *canvas, int col, int row, int cols, int rows,
             enum ink ground)
{
    /* Blanks have the arrow's ink, so erasing one needs no colour change. */
    struct cell blank = {
        .glyph = ' ',
        .fg = colour_of(canvas, INK_SHAFT) & RGB_BITS,
        .bg = canvas_is_painted(canvas) ? colour_of(canvas, ground) & RGB_BITS
                                        : 0,
    };

    for (int y = row; y < row + rows; y++) {
        for (int x = col; x < col + cols; x++) {
            struct cell *cell = claim_cell(canvas, x, y);

            if (cell != NULL)
                *cell = blank;
        }
    }
}

void
canvas_cover(struct canvas *canvas, int col, int row, int cols, int rows,
             enum ink ground)
{
    canvas_clear(canvas, col, row, cols, rows, ground);
    for (int y = row; y < row + rows; y++) {
        for (int x = col; x < col + cols; x++) {
            struct cell *cell = grid_at(&canvas->grid, x, y);

            if (cell != NULL)
                cell->tag = TAG_PANEL;
        }
    }
}

void
canvas_paste(struct canvas *canvas, struct box box, const struct grid *picture)
{
    for (int y = 0; y < LESSER(box.rows, picture->rows); y++) {
        for (int x = 0; x < LESSER(box.cols, picture->cols); x++) {
            struct cell *cell = claim_cell(canvas, box.col + x, box.row + y);

            if (cell != NULL)
                *cell = *grid_at(picture, x, y);
        }
    }
}

bool
canvas_is_covered(const struct canvas *canvas, int col, int row)
{
    const struct cell *cell = grid_at(&canvas->grid, col, row);

    return cell != NULL && cell->tag >= TAG_PANEL;
}

/* Darkens or lightens an ink until it can be read, as the terminal shows it. */
static colour
readable_on(const struct canvas *canvas, enum ink ink, colour ground)
{
    bool is_pale = colour_luminance(ground) > MIDDLE_LUMINANCE;
    colour wanted = is_pale ? ink_on_paper(ink) : ink_colours[ink].painted;
    colour shown = colour_shown(wanted, canvas->display.colours);

    for (int shade = 1;
         shade <= SHADES && colour_contrast(shown, ground) < TEXT_CONTRAST;
         shade++)
        shown = colour_shown(
            colour_mix(wanted, is_pale ? 0 : 0xffffff, (double)shade / SHADES),
            canvas->display.colours);
    return shown;
}

struct cell *
canvas_put(struct canvas *canvas, int col, int row, uint32_t glyph,
           enum ink ink)
{
    struct cell *cell = claim_cell(canvas, col, row);
    bool bold = !canvas_is_painted(canvas) && ink_colours[ink].bold;

    if (cell == NULL)
        return NULL;

    colour fg = colour_of(canvas, ink), bg = cell->bg;

    if (canvas_is_painted(canvas)) {
        bg = colour_shown(block_mean_colour(cell), canvas->display.colours);
        if (glyph < U'▀' || glyph > U'▟')
            fg = readable_on(canvas, ink, bg);
    }
    *cell = (struct cell){glyph, .fg = fg & RGB_BITS, .bg = bg & RGB_BITS,
                          .style = bold ? CELL_BOLD : 0, .tag = cell->tag};
    return cell;
}

void
canvas_embolden(struct canvas *canvas, int col, int row, int cols,
                bool reversed)
{
    for (int x = col; x < col + cols; x++) {
        struct cell *cell = grid_at(&canvas->grid, x, row);

        if (cell == NULL)
            continue;
        cell->style = reversed ? CELL_BOLD | CELL_REVERSE : CELL_BOLD;
        if (cell->glyph == ' ')
            cell->fg = colour_of(canvas, INK_GOLD) & RGB_BITS;
    }
}

void
canvas_button(struct canvas *canvas, int col, int row, int cols, int number,
              bool chosen)
{
    for (int x = col; x < col + cols; x++) {
        struct cell *cell = grid_at(&canvas->grid, x, row);

        if (cell == NULL)
            continue;
        cell->tag = (uint8_t)(TAG_BUTTON + number);
        if (chosen && canvas_is_painted(canvas)) {
            cell->fg = colour_of(canvas, INK_VALUE) & RGB_BITS;
            cell->bg = colour_of(canvas, INK_VERMILION) & RGB_BITS;
            cell->style = CELL_BOLD;
        } else if (chosen) {
            cell->fg = colour_of(canvas, INK_GOLD) & RGB_BITS;
            cell->style = CELL_REVERSE;
        }
    }
}

/* Without colour only reverse video marks a choice, so the cursor shows too. */
void
canvas_choice(struct canvas *canvas, int col, int row, int cols, int number,
              bool chosen)
{
    canvas_button(canvas, col, row, cols, number, chosen);
    if (chosen)
        canvas->grid.cursor = (struct cursor){
            canvas->display.colours > 0 ? CURSOR_HIDDEN : CURSOR_SHOWN, col,
            row};
}

int
canvas_button_at(const struct canvas *canvas, int col, int row)
{
    const struct cell *cell = grid_at(&canvas->grid, col, row);

    return cell != NULL && cell->tag >= TAG_BUTTON && cell->tag < TAG_KEY
               ? cell->tag - TAG_BUTTON
               : -1;
}

int
canvas_button_pressed(const struct canvas *canvas, const struct event *event)
{
    return event->type == EVENT_PRESS
               ? canvas_button_at(canvas, event->col, event->row)
               : -1;
}

/* In a tag, keys with no character reuse the codes of control characters. */
#define NAMED_KEYS (KEY_CODE_THROW - KEY_CODE_UP + 1)

void
canvas_key(struct canvas *canvas, int col, int row, int cols, int key)
{
    for (int x = col; x < col + cols && key != 0; x++) {
        struct cell *cell = grid_at(&canvas->grid, x, row);

        if (cell != NULL)
            cell->tag =
                (uint8_t)(TAG_KEY +
                          (key >= KEY_CODE_UP ? key - KEY_CODE_UP : key));
    }
}

int
canvas_key_pressed(const struct canvas *canvas, const struct event *event)
{
    const struct cell *cell = grid_at(&canvas->grid, event->col, event->row);

    if (event->type != EVENT_PRESS || cell == NULL || cell->tag < TAG_KEY)
        return 0;

    int key = cell->tag - TAG_KEY;

    return key < NAMED_KEYS ? KEY_CODE_UP + key : key;
}

/*
 * Terminals disagree on the width of emoji that are joined or restyled, and the
 * rest of the row would shift. So those are drawn as their plain parts, and
 * only the joiners that shape letters are sent.
 */
static bool
is_sent_to_terminal(const struct canvas *canvas, uint32_t shaper,
                    const char *rest)
{
    return (canvas->display.unicode || canvas->display.any_script) &&
           (shaper == ZERO_WIDTH_NON_JOINER ||
            (shaper == ZERO_WIDTH_JOINER &&
             !unicode_starts_with_emoji(rest))) &&
           wcwidth((wchar_t)shaper) == 0;
}

/* Reads the next character as this terminal can show it; returns its width. */
static int
next_glyph(const struct canvas *canvas, const char **text, uint32_t *glyph)
{
    int width = -1;

    *glyph = utf8_next(text);
    if (*glyph >= ' ' && *glyph <= '~')
        return 1;
    /* These two are one cell wide whatever the locale says: see charset.c. */
    if (*glyph == U'·' || *glyph == U'°') {
        if (!canvas->display.unicode)
            *glyph = *glyph == U'·' ? '-' : ' ';
        return 1;
    }
    if (unicode_is_shaper(*glyph)) {
        if (!is_sent_to_terminal(canvas, *glyph, *text))
            *glyph = 0;
        return 0;
    }
    if ((canvas->display.unicode || canvas->display.any_script) &&
        utf8_is_printable(*glyph))
        width = wcwidth((wchar_t)*glyph);
    if (width == 1 && canvas->display.wide_ambiguous &&
        charset_may_be_wide(*glyph))
        return 2;
    if (width >= 0)
        return width;
    *glyph = '?';
    return 1;
}

static void
add_mark(struct cell *cell, uint32_t mark)
{
    if (cell != NULL && mark <= UINT16_MAX && cell->marks[1] == 0)
        cell->marks[cell->marks[0] != 0] = (uint16_t)mark;
}

struct sentence
canvas_text_shorten(const struct canvas *canvas, const char *text, int cols)
{
    if (canvas_text_width(canvas, text) <= cols)
        return text_start(text, SIZE_MAX);
    return sentence("%s..", canvas_text_cut(canvas, text, cols - 2).text);
}

int
canvas_text_until(struct canvas *canvas, int col, int row, int end_col,
                  enum ink ink, const char *text)
{
    struct cell *last = NULL;

    end_col = LESSER(end_col, canvas->grid.cols);
    if (canvas->on_text != NULL)
        canvas->on_text(canvas, col, row, end_col, text);
    while (*text) {
        uint32_t glyph;
        int width = next_glyph(canvas, &text, &glyph);

        if (col + width > end_col)
            break;
        if (width == 0) {
            add_mark(last, glyph);
            continue;
        }
        if (width == 2 && col >= 0)
            canvas_put(canvas, col + 1, row, ' ', ink);
        last = canvas_put(canvas, col, row, glyph, ink);
        if (width == 2 && last != NULL) {
            last[1] = *last;
            last[1].glyph = GLYPH_COVERED;
        }
        col += width;
    }
    return col;
}

int
canvas_text(struct canvas *canvas, int col, int row, enum ink ink,
            const char *text)
{
    return canvas_text_until(canvas, col, row, INT_MAX, ink, text);
}

int
canvas_text_width(const struct canvas *canvas, const char *text)
{
    int width = 0;
    uint32_t glyph;

    while (*text)
        width += next_glyph(canvas, &text, &glyph);
    return width;
}

const char *
canvas_text_beyond(const struct canvas *canvas, const char *text, int cols)
{
    uint32_t glyph;

    for (const char *next = text; *next; text = next) {
        cols -= next_glyph(canvas, &next, &glyph);
        if (cols < 0)
            break;
    }
    return text;
}

struct sentence
canvas_text_cut(const struct canvas *canvas, const char *text, int cols)
{
    return text_start(text,
                      (size_t)(canvas_text_beyond(canvas, text, cols) - text));
}

void
canvas_centred(struct canvas *canvas, int row, enum ink ink, const char *text)
{
    int spare = canvas->grid.cols - canvas_text_width(canvas, text);

    canvas_text(canvas, GREATER(spare / 2, 0), row, ink, text);
}
