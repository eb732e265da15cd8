#include "term/encoder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "base/text.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "term/charset.h"
#include "term/output_filter.h"

#define MOST_PAIRS 1024
/* The scratch file is emptied past this size, or always under a size limit. */
#define SCRATCH_BYTES 16384

struct encoder {
    FILE *file;
    off_t collected;
    rlim_t size_limit; /* the process's limit on the size of a file */
    SCREEN *screen;
    struct output_filter filter;
    struct grid shown;
    struct cursor cursor; /* where the last grid put the cursor */
    bool cursor_is_shown;
    int error;
    bool coloured, avoid_ambiguous;
    bool has_loose_glyphs; /* whether the frame still needs its loose glyphs */
    uint16_t pairs[MOST_PAIRS]; /* fg << 8 | bg; pair 0 is not ours */
    int pair_count;
};

/* The file is in memory if possible, so a full disk cannot stop the game. */
static FILE *
open_scratch_file(void)
{
#ifdef HAVE_MEMFD_CREATE
    int fd = memfd_create("touhu", MFD_CLOEXEC);

    if (fd >= 0)
        return fdopen(fd, "w+");
#endif
    return tmpfile();
}

/* Moves what ncurses wrote into `out`, or discards it if `out` is NULL. */
static void
collect(struct encoder *encoder, struct buffer *out)
{
    int fd = fileno(encoder->file);
    char bytes[4096];
    ssize_t got;

    do {
        got = pread(fd, bytes, sizeof bytes, encoder->collected);
        encoder->collected += GREATER(got, 0);
        if (got < 0)
            encoder->error = errno;
        if (out != NULL && got > 0)
            output_filter_run(&encoder->filter, bytes, (size_t)got, out);
    } while (got == (ssize_t)sizeof bytes);
    if ((rlim_t)encoder->collected >= encoder->size_limit)
        encoder->error = EFBIG;
    if ((encoder->collected > SCRATCH_BYTES ||
         encoder->size_limit != RLIM_INFINITY) &&
        ftruncate(fd, 0) == 0)
        encoder->collected = lseek(fd, 0, SEEK_SET);
}

static const char *
capability(const char *name)
{
    const char *value = tigetstr(name);

    return value == NULL || (intptr_t)value == -1 ? "" : value;
}

static bool
start_curses(struct encoder *encoder, const char *term, struct fault *fault)
{
    bool multiplexer = strstr(term, "screen") || strstr(term, "tmux");
    const char *const names[] = {
        term, multiplexer ? "screen-256color" : "xterm-256color",
        multiplexer ? "screen" : "xterm", "vt100"};
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};

    getrlimit(RLIMIT_FSIZE, &limit);
    encoder->size_limit = limit.rlim_cur;
    encoder->file = open_scratch_file();
    if (encoder->file == NULL)
        return fault_set(fault, _("cannot make a temporary file: %s"),
                         fault_cause(errno));
    /*
     * Our file has no size to ask for, and the first frame brings the real one.
     * This one fixes ncurses' output buffer, at (lines + 2) x (columns + 6)
     * bytes: enough for most frames, for the fewest cells.
     */
    setenv("COLUMNS", "680", 1);
    setenv("LINES", "1", 1);
    for (int i = 0; i < COUNT(names) && encoder->screen == NULL; i++) {
        encoder->screen = newterm(names[i], encoder->file, encoder->file);
        /* A terminal with direct colour also has the 256 colours, but its
         * terminfo entry cannot name them. */
        if (encoder->screen != NULL && i == 0 && tigetnum("colors") > 256) {
            endwin();
            delscreen(encoder->screen);
            encoder->screen = NULL;
        }
    }
    if (encoder->screen == NULL)
        return fault_set(fault, _("no terminfo entry for '%s' or one like it"),
                         text_excerpt(term).text);
    if (*capability("cup") == '\0')
        return fault_set(fault, _("terminal '%s' cannot address its cursor"),
                         text_excerpt(term).text);
    return true;
}

static int
start_colours(void)
{
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return 0;
    use_default_colors();
    return COLORS == 256 && COLOR_PAIRS >= 256 ? 256 : 8;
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
    richest->unicode = charset_choose_locale() && charset_suits(term);
    if (!start_curses(encoder, term, fault)) {
        encoder_close(encoder);
        return NULL;
    }
    richest->colours = start_colours();
    encoder->avoid_ambiguous = wcwidth(L'\x2580') != 1;
    encoder->pair_count = 1;
    typeahead(-1);
    /*
     * Frames go straight into newscr, which spares a copy of the picture. A
     * stdscr smaller than the screen does not grow with it.
     */
    wresize(stdscr, 1, 1);
    /* Nothing in the game slides sideways, so ncurses need not look for it. */
    idcok(stdscr, FALSE);
    /* Until its first endwin(), ncurses flushes after each cursor move. */
    endwin();
    doupdate();
    resize_term(2, 2); /* or every line would first be made that wide */
    collect(encoder, NULL);
    if (encoder_check(encoder, fault))
        return encoder;
    encoder_close(encoder);
    return NULL;
}

bool
encoder_check(const struct encoder *encoder, struct fault *fault)
{
    if (encoder->error == EFBIG)
        return fault_set(
            fault,
            _("the limit on file size (ulimit -f) is too low to draw a frame"));
    return encoder->error == 0 ||
           fault_set(fault, _("cannot draw: %s"), fault_cause(encoder->error));
}

void
encoder_close(struct encoder *encoder)
{
    if (encoder->screen != NULL) {
        endwin();
        delscreen(encoder->screen);
    }
    if (encoder->file != NULL)
        fclose(encoder->file);
    grid_free(&encoder->shown);
    free(encoder);
}

/* Adds a terminfo string, less the "$<5>" delays that only hardware needs. */
static void
add_capability(const char *name, struct buffer *out)
{
    for (const char *next = capability(name); *next; next++) {
        if (next[0] == '$' && next[1] == '<' && strchr(next, '>'))
            next = strchr(next, '>');
        else
            buffer_add(out, next, 1);
    }
}

void
encoder_add_enter(struct encoder *encoder, struct buffer *out)
{
    add_capability("smcup", out);
    add_capability("civis", out);
    encoder->cursor_is_shown = false;
    add_capability("sgr0", out);
    encoder->filter = (struct output_filter){0};
    encoder_repaint(encoder);
}

void
encoder_add_leave(struct encoder *encoder, struct buffer *out)
{
    if (encoder->pair_count > 1 || encoder->coloured)
        add_capability("op", out);
    add_capability("sgr0", out);
    /* A frame that was cut short may have left wrapping off. */
    add_capability("smam", out);
    add_capability("clear", out);
    add_capability("cnorm", out);
    add_capability("rmcup", out);
}

void
encoder_repaint(struct encoder *encoder)
{
    grid_free(&encoder->shown);
}

void
encoder_use_colour(struct encoder *encoder, bool coloured)
{
    encoder->coloured = coloured;
    encoder_repaint(encoder);
}

void
encoder_avoid_ambiguous(struct encoder *encoder)
{
    encoder->avoid_ambiguous = true;
    encoder_repaint(encoder);
}

static bool
is_out_of_pairs(const struct encoder *encoder)
{
    return encoder->coloured &&
           encoder->pair_count >= LESSER(MOST_PAIRS, COLOR_PAIRS);
}

/* Returns 0 once the pairs have run out. */
static short
pair_for(struct encoder *encoder, const struct cell *cell)
{
    uint16_t colours = (uint16_t)(cell->fg << 8 | cell->bg);

    for (int pair = 1; pair < encoder->pair_count; pair++)
        if (encoder->pairs[pair] == colours)
            return (short)pair;
    if (is_out_of_pairs(encoder))
        return 0;
    encoder->pairs[encoder->pair_count] = colours;
    init_pair((short)encoder->pair_count, cell->fg, cell->bg);
    return (short)encoder->pair_count++;
}

static void
convert(struct encoder *encoder, const struct cell *cell, cchar_t *converted)
{
    uint32_t glyph = encoder->avoid_ambiguous ? charset_unambiguous(cell->glyph)
                                              : cell->glyph;
    wchar_t text[] = {(wchar_t)glyph, cell->marks[0], cell->marks[1], 0};
    attr_t attributes = (cell->style & CELL_BOLD ? A_BOLD : 0) |
                        (cell->style & CELL_REVERSE ? A_REVERSE : 0);
    short pair = 0;

    if (encoder->coloured)
        pair = pair_for(encoder, cell);
    setcchar(converted, text, attributes, pair, NULL);
}

static bool
same_cell(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* A "loose" glyph is one that the terminal may make two cells wide, though
 * ncurses counts one. The canvas has left two cells for it. ncurses is given
 * blanks there, and we send the glyph ourselves. */
static bool
is_loose(const struct encoder *encoder, const struct cell *cell)
{
    return encoder->avoid_ambiguous && charset_may_be_wide(cell->glyph);
}

static bool
row_has_loose_glyph(const struct encoder *encoder, const struct grid *grid,
                    int row)
{
    for (int col = 0; col < grid->cols; col++)
        if (is_loose(encoder, grid_at(grid, col, row)))
            return true;
    return false;
}

/* ncurses knows nothing of loose glyphs, so erasing one redraws its row. */
static void
start_loose_rows_over(struct encoder *encoder, const struct grid *grid)
{
    for (int row = 0; row < grid->rows; row++) {
        if (row_has_loose_glyph(encoder, &encoder->shown, row))
            wredrawln(newscr, row, 1);
        encoder->has_loose_glyphs |= row_has_loose_glyph(encoder, grid, row);
    }
}

static void
add_loose_glyphs(struct encoder *encoder, struct request_cell request_cell,
                 struct buffer *out)
{
    const struct grid *grid = &encoder->shown;

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        const struct cell *cell = &grid->cells[i];

        if (!is_loose(encoder, cell))
            continue;

        struct sentence bytes =
            sentence("\033[%d;%dH\033[0%s%s%sm", i / grid->cols + 1,
                     i % grid->cols + 1, cell->style & CELL_BOLD ? ";1" : "",
                     cell->style & CELL_REVERSE ? ";7" : "",
                     encoder->coloured
                         ? sentence(";38;5;%d;48;5;%d", cell->fg, cell->bg).text
                         : "");

        utf8_append(bytes.text, sizeof bytes.text, cell->glyph);
        for (int mark = 0; mark < COUNT(cell->marks) && cell->marks[mark];
             mark++)
            utf8_append(bytes.text, sizeof bytes.text, cell->marks[mark]);
        output_filter_run(&encoder->filter, bytes.text, strlen(bytes.text),
                          out);
    }

    struct sentence back = sentence("\033[0m\033[%d;%dH", request_cell.row + 1,
                                    request_cell.col + 1);

    output_filter_run(&encoder->filter, back.text, strlen(back.text), out);
    encoder->has_loose_glyphs = false;
}

/* Gives ncurses the stretch from the row's first change to its last. */
static void
take_row(struct encoder *encoder, const struct grid *grid, int row)
{
    const struct cell *cells = grid_at(grid, 0, row);
    struct cell *shown = grid_at(&encoder->shown, 0, row);
    cchar_t line[GRID_MOST_COLS];
    int first = 0, last = grid->cols - 1, count = 0;

    while (same_cell(&cells[first], &shown[first]))
        first++;
    while (same_cell(&cells[last], &shown[last]))
        last--;
    if (first > 0 && cells[first].glyph == GLYPH_COVERED)
        first--;
    for (int col = first; col <= last; col++) {
        shown[col] = cells[col];
        if (cells[col].glyph == GLYPH_COVERED &&
            !(col > 0 && is_loose(encoder, &cells[col - 1])))
            continue;
        if (cells[col].glyph == GLYPH_COVERED || is_loose(encoder, &cells[col]))
            convert(encoder,
                    &(struct cell){' ',
                                   {0},
                                   cells[col].fg,
                                   cells[col].bg,
                                   cells[col].style,
                                   0},
                    &line[count]);
        else if (count > 0 && same_cell(&cells[col], &cells[col - 1]))
            line[count] = line[count - 1];
        else
            convert(encoder, &cells[col], &line[count]);
        count++;
    }
    mvwadd_wchnstr(newscr, row, first, line, count);
}

static bool
take_changes(struct encoder *encoder, const struct grid *grid)
{
    size_t row_size = (size_t)grid->cols * sizeof(struct cell);
    bool changed = false;

    if (grid->cols != encoder->shown.cols ||
        grid->rows != encoder->shown.rows) {
        if (!grid_resize(&encoder->shown, grid->cols, grid->rows) ||
            resize_term(grid->rows, grid->cols) == ERR) {
            encoder->error = ENOMEM;
            return true;
        }
        clearok(curscr, TRUE);
    }
    if (encoder->avoid_ambiguous && memcmp(grid->cells, encoder->shown.cells,
                                           row_size * (size_t)grid->rows) != 0)
        start_loose_rows_over(encoder, grid);
    for (int row = 0; row < grid->rows; row++) {
        if (memcmp(grid_at(grid, 0, row), grid_at(&encoder->shown, 0, row),
                   row_size) != 0) {
            take_row(encoder, grid, row);
            changed = true;
        }
    }
    return changed;
}

/* A long game can use up the colour pairs. They are then assigned afresh. */
bool
encoder_take(struct encoder *encoder, const struct grid *grid)
{
    bool changed = take_changes(encoder, grid);

    if (changed && is_out_of_pairs(encoder)) {
        encoder->pair_count = 1;
        encoder_repaint(encoder);
        take_changes(encoder, grid);
    }
    changed |=
        memcmp(&encoder->cursor, &grid->cursor, sizeof grid->cursor) != 0;
    encoder->cursor = grid->cursor;
    return changed;
}

static void
update_screen(struct encoder *encoder, struct request_cell cursor,
              struct buffer *out)
{
    wmove(newscr, cursor.row, cursor.col);
    doupdate();
    collect(encoder, out);
}

void
encoder_add_frame(struct encoder *encoder, struct request_cell request_cell,
                  struct buffer *out)
{
    if (encoder->cursor_is_shown)
        add_capability("civis", out);
    encoder->cursor_is_shown = false;
    update_screen(encoder, request_cell, out);
    if (encoder->has_loose_glyphs && encoder->error == 0)
        add_loose_glyphs(encoder, request_cell, out);
    out->failed |= encoder->error != 0;
}

void
encoder_rest_cursor(struct encoder *encoder, struct buffer *out)
{
    const struct cursor *cursor = &encoder->cursor;

    if (cursor->state == CURSOR_NOWHERE)
        return;
    update_screen(encoder, (struct request_cell){cursor->col, cursor->row},
                  out);
    encoder->cursor_is_shown = cursor->state == CURSOR_SHOWN;
    if (encoder->cursor_is_shown)
        add_capability("cnorm", out);
}
