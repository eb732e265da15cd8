#include "term/encoder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/text.h"
#include "base/translate.h"
#include "term/capture.h"
#include "term/charset.h"
#include "term/colour.h"
#include "term/loose.h"
#include "term/terminfo.h"

/* ncurses must never fill the pipe, for nothing reads it meanwhile. So a large
 * frame is drawn in slices, by a high guess at the bytes of each part. */
#define CELL_BYTES 12
#define PAIR_BYTES 56
/* ncurses may draw this many unchanged cells again, in place of a jump. */
#define LONGEST_REDRAWN_GAP 8
#define DEFAULT_COLOUR (-1)

struct encoder {
    const char *term;
    struct capture capture;
    SCREEN *screen;
    bool has_own_description;
    /* These come from the system's description, whichever is in use. */
    struct buffer enter, leave, hide_cursor, show_cursor;

    int colours; /* as in struct display */
    int pair_count;
    int slice_bytes; /* the guess for what ncurses has not yet drawn */
    struct grid shown;
    struct cursor cursor; /* where the last grid put the cursor */
    bool cursor_is_shown;
    int error;
    bool avoid_ambiguous;
    bool has_loose_glyphs; /* whether the frame still needs its loose glyphs */
};

static void
stop_curses(struct encoder *encoder)
{
    if (encoder->screen == NULL)
        return;
    endwin();
    delscreen(encoder->screen);
    encoder->screen = NULL;
    capture_take(&encoder->capture, NULL);
}

static void
prepare_curses(struct encoder *encoder)
{
    if (has_colors() && start_color() == OK)
        use_default_colors();
    encoder->pair_count = 0;
    typeahead(-1);
    /* Nothing in the game slides sideways, so ncurses need not look for it. */
    idcok(stdscr, FALSE);
    /* Until its first endwin(), ncurses flushes after each cursor move. */
    endwin();
    refresh();
    capture_take(&encoder->capture, NULL);
}

/* Adds terminfo's strings, less the "$<5>" delays that only hardware needs. */
static void
add_strings(struct buffer *out, const char *const *names)
{
    for (; *names != NULL; names++) {
        for (const char *next = terminfo_string(*names); *next; next++) {
            if (next[0] == '$' && next[1] == '<' && strchr(next, '>'))
                next = strchr(next, '>');
            else
                buffer_add(out, next, 1);
        }
    }
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool
read_description(struct encoder *encoder, struct display *richest,
                 struct fault *fault)
{
    int colours = has_colors() ? tigetnum("colors") : 0;

    richest->colours = colours >= ALL_COLOURS ? ALL_COLOURS
                       : colours >= 256       ? 256
                       : colours >= 8         ? 8
                                              : 0;
    add_strings(&encoder->enter, NAMES("smcup", "civis", "sgr0"));
    /* A frame that was cut short may have left wrapping off. */
    add_strings(&encoder->leave,
                NAMES("sgr0", "smam", "clear", "cnorm", "rmcup"));
    add_strings(&encoder->hide_cursor, NAMES("civis"));
    add_strings(&encoder->show_cursor, NAMES("cnorm"));
    return *terminfo_string("cup") != '\0' ||
           fault_set(fault, _("terminal '%s' cannot address its cursor"),
                     text_excerpt(encoder->term).text);
}

struct encoder *
encoder_open(struct display *richest, struct fault *fault)
{
    const char *term = getenv("TERM");
    struct encoder *encoder;

    if (term == NULL || *term == '\0') {
        fault_set(fault,
                  _("TERM is not set, so the kind of terminal is unknown"));
        return NULL;
    }
    if ((encoder = calloc(1, sizeof *encoder)) == NULL) {
        fault_set(fault, _("out of memory"));
        return NULL;
    }
    encoder->term = term;
    richest->unicode = charset_choose_locale() && charset_suits(term);
    encoder->avoid_ambiguous = wcwidth(L'\x2580') != 1;
    if (capture_open(&encoder->capture))
        encoder->screen =
            terminfo_start_system(term, encoder->capture.file, fault);
    else
        fault_set(fault, _("cannot draw: %s"), fault_cause(errno));
    if (encoder->screen == NULL || !read_description(encoder, richest, fault)) {
        encoder_close(encoder);
        return NULL;
    }
    prepare_curses(encoder);
    return encoder;
}

bool
encoder_check(const struct encoder *encoder, struct fault *fault)
{
    return encoder->error == 0 ||
           fault_set(fault, _("cannot draw: %s"), fault_cause(encoder->error));
}

void
encoder_close(struct encoder *encoder)
{
    stop_curses(encoder);
    capture_close(&encoder->capture);
    buffer_free(&encoder->enter);
    buffer_free(&encoder->leave);
    buffer_free(&encoder->hide_cursor);
    buffer_free(&encoder->show_cursor);
    grid_free(&encoder->shown);
    free(encoder);
}

static void
add_all(struct buffer *out, const struct buffer *bytes)
{
    if (bytes->length > 0)
        buffer_add(out, bytes->bytes, bytes->length);
}

void
encoder_add_enter(struct encoder *encoder, struct buffer *out)
{
    add_all(out, &encoder->enter);
    encoder->cursor_is_shown = false;
    encoder_repaint(encoder);
}

void
encoder_add_leave(struct encoder *encoder, struct buffer *out)
{
    add_all(out, &encoder->leave);
}

void
encoder_repaint(struct encoder *encoder)
{
    grid_free(&encoder->shown);
}

static void
restart_curses(struct encoder *encoder, bool wants_own_description)
{
    struct fault ignored;

    stop_curses(encoder);
    if (wants_own_description)
        encoder->screen = terminfo_start_own(encoder->capture.file);
    encoder->has_own_description = encoder->screen != NULL;
    if (encoder->screen == NULL)
        encoder->screen = terminfo_start_system(
            encoder->term, encoder->capture.file, &ignored);
    if (encoder->screen != NULL)
        prepare_curses(encoder);
    else
        encoder->error = ENOMEM;
}

int
encoder_use_colours(struct encoder *encoder, int colours)
{
    if ((colours >= 256) != encoder->has_own_description)
        restart_curses(encoder, colours >= 256);
    if (colours >= 256 && !encoder->has_own_description)
        colours = COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
    encoder->colours = colours;
    encoder_repaint(encoder);
    return colours;
}

void
encoder_avoid_ambiguous(struct encoder *encoder)
{
    encoder->avoid_ambiguous = true;
    encoder_repaint(encoder);
}

/* In touhu.terminfo the numbers below 256 are taken, so pure blue gets a trace
 * of green. */
static int
number_of(const struct encoder *encoder, colour c)
{
    if (encoder->colours == 256)
        return colour_palette_number(c);
    return (int)(encoder->colours == ALL_COLOURS && c < 256 ? c + 256 : c);
}

static bool
is_blank(const struct cell *cell)
{
    return cell->glyph == ' ' && cell->marks[0] == 0 &&
           !(cell->style & CELL_REVERSE);
}

/*
 * ncurses sends both colours whenever the pair changes. A blank shows only its
 * ground, so it takes the ink of the next character on that ground before
 * `end`, or else the default ink, which costs no bytes.
 */
static int
ink_for(const struct encoder *encoder, const struct cell *cell,
        const struct cell *end)
{
    for (const struct cell *next = cell; next < end && next->bg == cell->bg;
         next++)
        if (!is_blank(next))
            return number_of(encoder, next->fg);
    return DEFAULT_COLOUR;
}

static int
pair_for(struct encoder *encoder, int ink, colour ground)
{
    int pair =
        encoder->colours > 0 ? alloc_pair(ink, number_of(encoder, ground)) : 0;

    encoder->pair_count = GREATER(encoder->pair_count, pair);
    return GREATER(pair, 0);
}

static bool
is_loose(const struct encoder *encoder, const struct cell *cell)
{
    return encoder->avoid_ambiguous && charset_may_be_wide(cell->glyph);
}

static void
hide_cursor(struct encoder *encoder, struct buffer *out)
{
    if (encoder->cursor_is_shown)
        add_all(out, &encoder->hide_cursor);
    encoder->cursor_is_shown = false;
}

static void
draw_slice(struct encoder *encoder, struct buffer *out)
{
    refresh();
    capture_take(&encoder->capture, out);
    encoder->slice_bytes = 0;
}

static void
give_cell(const struct encoder *encoder, const struct cell *cell, int pair,
          int col, int row)
{
    uint32_t glyph = encoder->avoid_ambiguous ? charset_unambiguous(cell->glyph)
                                              : cell->glyph;
    const wchar_t text[] = {(wchar_t)glyph, cell->marks[0], cell->marks[1], 0};
    attr_t attributes = (cell->style & CELL_BOLD ? A_BOLD : 0) |
                        (cell->style & CELL_REVERSE ? A_REVERSE : 0);
    bool is_under_loose =
        cell->glyph == GLYPH_COVERED && col > 0 && is_loose(encoder, cell - 1);
    cchar_t converted;

    if (cell->glyph == GLYPH_COVERED && !is_under_loose)
        return;
    setcchar(&converted,
             is_under_loose || is_loose(encoder, cell) ? L" " : text,
             attributes, 0, &pair);
    mvadd_wchnstr(row, col, &converted, 1);
}

/* Gives ncurses a run of one row's cells, from `first` up to `end`. */
static void
give_run(struct encoder *encoder, const struct cell *cells, int row, int first,
         int end, struct buffer *out)
{
    int pair = 0;

    for (int col = first; col < end; col++) {
        const struct cell *cell = &cells[col];

        if (encoder->slice_bytes > CAPTURE_BYTES &&
            cell->glyph != GLYPH_COVERED) {
            move(row, col);
            draw_slice(encoder, out);
        }
        if (col == first || cell->bg != cell[-1].bg ||
            (!is_blank(cell) &&
             (is_blank(cell - 1) || cell->fg != cell[-1].fg))) {
            pair = pair_for(encoder, ink_for(encoder, cell, cells + end),
                            cell->bg);
            encoder->slice_bytes += PAIR_BYTES;
        }
        give_cell(encoder, cell, pair, col, row);
        encoder->slice_bytes += CELL_BYTES;
    }
}

/* A tag is not drawn, so it makes no difference. Nor does a blank's ink. */
static bool
looks_same(const struct cell *a, const struct cell *b)
{
    return a->glyph == b->glyph && a->bg == b->bg && a->style == b->style &&
           a->marks[0] == b->marks[0] && a->marks[1] == b->marks[1] &&
           (a->fg == b->fg || is_blank(a));
}

/* Returns whether anything in the row has changed. */
static bool
give_row(struct encoder *encoder, const struct grid *grid, int row,
         struct buffer *out)
{
    const struct cell *cells = grid_at(grid, 0, row);
    struct cell *shown = grid_at(&encoder->shown, 0, row);
    int last_end = 0;

    for (int first = 0, end; first < grid->cols; first = end) {
        end = first + 1;
        if (looks_same(&cells[first], &shown[first]))
            continue;
        while (end < grid->cols && !looks_same(&cells[end], &shown[end]))
            end++;
        if (first > 0 && cells[first].glyph == GLYPH_COVERED)
            first--;
        if (last_end > 0 && first - last_end <= LONGEST_REDRAWN_GAP)
            encoder->slice_bytes += (first - last_end) * PAIR_BYTES;
        hide_cursor(encoder, out);
        give_run(encoder, cells, row, first, end, out);
        last_end = end;
    }
    memcpy(shown, cells, (size_t)grid->cols * sizeof *cells);
    return last_end > 0;
}

/* ncurses knows nothing of loose glyphs, so their rows are drawn afresh. */
static void
start_loose_rows_over(struct encoder *encoder, const struct grid *grid,
                      struct buffer *out)
{
    for (int row = 0; row < grid->rows; row++) {
        if (loose_glyph_is_in_row(&encoder->shown, row)) {
            move(row, 0);
            clrtoeol();
            wredrawln(stdscr, row, 1);
            draw_slice(encoder, out);
            memset(grid_at(&encoder->shown, 0, row), 0xff,
                   (size_t)grid->cols * sizeof *grid->cells);
        }
        encoder->has_loose_glyphs |= loose_glyph_is_in_row(grid, row);
    }
}

/*
 * Makes ncurses start from a blank screen, and drops a painting's pairs. A
 * painting covers every cell, so unless `clears` is set, the old one is left
 * for the new one to replace without a flash.
 */
static bool
start_screen_over(struct encoder *encoder, const struct grid *grid, bool clears,
                  struct buffer *out)
{
    grid_free(&encoder->shown);
    /* reset_color_pairs() would be simpler, but it confuses alloc_pair(). */
    if (encoder->has_own_description && encoder->pair_count > 0)
        restart_curses(encoder, true);
    if (encoder->error != 0 ||
        !grid_resize(&encoder->shown, grid->cols, grid->rows) ||
        resize_term(grid->rows, grid->cols) == ERR)
        return false;
    hide_cursor(encoder, out);
    clear();
    draw_slice(encoder, clears ? out : NULL);
    if (!clears)
        add_strings(out, NAMES("home"));
    return true;
}

/* Each scene has colours of its own, so the old pairs are dropped when a new
 * scene is about to be sent anyway. */
static bool
should_drop_pairs(const struct encoder *encoder, const struct grid *grid)
{
    int cells = grid->cols * grid->rows, changed = 0;

    if (!encoder->has_own_description || encoder->pair_count < cells / 2)
        return false;
    for (int i = 0; i < cells; i += 7)
        changed += 7 * !looks_same(&grid->cells[i], &encoder->shown.cells[i]);
    return changed > cells * 3 / 4;
}

/*
 * Things that move leave pairs behind, which take memory. Once there are more
 * pairs than cells, ncurses draws the screen again with only those that it
 * needs. The terminal has that picture already, so none of it is sent.
 */
static bool
weed_pairs(struct encoder *encoder, struct buffer *out)
{
    struct grid kept = encoder->shown;

    if (!encoder->has_own_description ||
        encoder->pair_count <= kept.cols * kept.rows)
        return true;
    encoder->shown = (struct grid){0};

    bool started = start_screen_over(encoder, &kept, false, out);

    for (int row = 0; started && row < kept.rows; row++)
        give_row(encoder, &kept, row, NULL);
    move(0, 0);
    draw_slice(encoder, NULL);
    grid_free(&kept);
    return started;
}

bool
encoder_add_changes(struct encoder *encoder, const struct grid *grid,
                    struct buffer *out)
{
    size_t row_size = (size_t)grid->cols * sizeof *grid->cells;
    bool is_new =
        grid->cols != encoder->shown.cols || grid->rows != encoder->shown.rows;
    bool changed = is_new || memcmp(&encoder->cursor, &grid->cursor,
                                    sizeof grid->cursor) != 0;

    if (encoder->error == 0 &&
        !(is_new || should_drop_pairs(encoder, grid)
              ? start_screen_over(encoder, grid, is_new, out)
              : weed_pairs(encoder, out)))
        encoder->error = ENOMEM;
    if (encoder->error != 0)
        return true;
    if (encoder->avoid_ambiguous && memcmp(grid->cells, encoder->shown.cells,
                                           row_size * (size_t)grid->rows) != 0)
        start_loose_rows_over(encoder, grid, out);
    for (int row = 0; row < grid->rows; row++)
        if (memcmp(grid_at(grid, 0, row), grid_at(&encoder->shown, 0, row),
                   row_size) != 0)
            changed |= give_row(encoder, grid, row, out);
    encoder->cursor = grid->cursor;
    return changed || encoder->has_loose_glyphs;
}

void
encoder_end_frame(struct encoder *encoder, struct request_cell request_cell,
                  struct buffer *out)
{
    out->failed |= encoder->error != 0;
    if (encoder->error != 0)
        return;
    hide_cursor(encoder, out);
    /* Until a repaint is done, ncurses does not know where the cursor is. */
    if (encoder->shown.cells == NULL) {
        buffer_add_move(out, request_cell.col, request_cell.row);
        return;
    }
    move(request_cell.row, request_cell.col);
    draw_slice(encoder, out);
    if (encoder->has_loose_glyphs) {
        loose_add_glyphs(&encoder->shown, encoder->colours, out);
        buffer_add_move(out, request_cell.col, request_cell.row);
        encoder->has_loose_glyphs = false;
    }
}

void
encoder_rest_cursor(struct encoder *encoder, struct buffer *out)
{
    const struct cursor *cursor = &encoder->cursor;

    if (cursor->state == CURSOR_NOWHERE || encoder->error != 0 ||
        encoder->shown.cells == NULL)
        return;
    move(cursor->row, cursor->col);
    draw_slice(encoder, out);
    encoder->cursor_is_shown = cursor->state == CURSOR_SHOWN;
    if (encoder->cursor_is_shown)
        add_all(out, &encoder->show_cursor);
}
