#include "term/painter.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "base/decimal.h"
#include "term/charset.h"
#include "term/pen.h"

#define MOST_PAIRS 1024
/* The file is emptied once it has grown past this. */
#define SCRATCH_BYTES 16384

struct painter {
    FILE *file;
    off_t collected;
    SCREEN *screen;
    struct pen pen;
    struct grid shown;
    bool failed;
    bool coloured, avoid_ambiguous;
    uint16_t pairs[MOST_PAIRS]; /* fg << 8 | bg; pair 0 is not ours */
    int pair_count;
};

/* In memory where it can be, so that a full disk does not stop the game. */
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

/* Hands on what ncurses wrote; with no buffer, throws it away. */
static void
collect(struct painter *painter, struct buffer *out)
{
    int fd = fileno(painter->file);
    char bytes[4096];
    ssize_t got;

    do {
        got = pread(fd, bytes, sizeof bytes, painter->collected);
        painter->collected += GREATER(got, 0);
        painter->failed |= got < 0;
        if (out != NULL && got > 0)
            pen_filter(&painter->pen, bytes, (size_t)got, out);
    } while (got == (ssize_t)sizeof bytes);
    if (painter->collected > SCRATCH_BYTES && ftruncate(fd, 0) == 0)
        painter->collected = lseek(fd, 0, SEEK_SET);
}

static const char *
capability(const char *name)
{
    const char *value = tigetstr(name);

    return value == NULL || (intptr_t)value == -1 ? "" : value;
}

static bool
start_curses(struct painter *painter, const char *term,
             const struct display *display, struct fault *fault)
{
    bool multiplexer = strstr(term, "screen") || strstr(term, "tmux");
    const char *const names[] = {
        term, multiplexer ? "screen-256color" : "xterm-256color",
        multiplexer ? "screen" : "xterm", "vt100"};

    painter->file = open_scratch_file();
    if (painter->file == NULL)
        return fault_set(fault, "cannot make a temporary file: %s",
                         strerror(errno));
    /* Our file has no size to ask for, and some entries state none. */
    setenv("COLUMNS", decimal_format(display->cols, 0).text, 1);
    setenv("LINES", decimal_format(display->rows, 0).text, 1);
    for (int i = 0; i < COUNT(names) && painter->screen == NULL; i++)
        painter->screen = newterm(names[i], painter->file, painter->file);
    if (painter->screen == NULL)
        return fault_set(fault, "no terminfo entry for '%.40s' or one like it",
                         term);
    if (*capability("cup") == '\0')
        return fault_set(fault, "terminal '%.40s' cannot address its cursor",
                         term);
    return true;
}

/* Direct-colour terminals count in millions, but share only the first 8. */
static int
start_colours(void)
{
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return 0;
    use_default_colors();
    return COLORS == 256 && COLOR_PAIRS >= 256 ? 256 : 8;
}

struct painter *
painter_open(bool ascii, bool no_colour, struct display *display,
             struct fault *fault)
{
    const char *term = getenv("TERM");
    struct painter *painter;

    if (term == NULL || *term == '\0') {
        fault_set(fault, "TERM is not set, so the kind of terminal is unknown");
        return NULL;
    }
    if ((painter = calloc(1, sizeof *painter)) == NULL) {
        fault_set(fault, "out of memory");
        return NULL;
    }
    display->unicode = charset_choose_locale() && !ascii && charset_suits(term);
    if (!start_curses(painter, term, display, fault)) {
        painter_close(painter);
        return NULL;
    }
    display->colours = no_colour ? 0 : start_colours();
    painter->coloured = display->colours > 0;
    painter->avoid_ambiguous = wcwidth(L'\x2580') != 1;
    painter->pair_count = 1;
    typeahead(-1);
    /* Nothing on our screens slides sideways, so looking for that is waste. */
    idcok(stdscr, FALSE);
    /* Until its first endwin(), ncurses flushes after each cursor move. */
    endwin();
    doupdate();
    collect(painter, NULL);
    return painter;
}

void
painter_close(struct painter *painter)
{
    if (painter->screen != NULL) {
        endwin();
        delscreen(painter->screen);
    }
    if (painter->file != NULL)
        fclose(painter->file);
    grid_free(&painter->shown);
    free(painter);
}

/* Without the "$<5>" delays, which only hardware needs. */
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
painter_add_enter(struct painter *painter, struct buffer *out)
{
    add_capability("smcup", out);
    add_capability("civis", out);
    add_capability("sgr0", out);
    painter->pen = (struct pen){0};
    painter_repaint(painter);
}

void
painter_add_leave(struct painter *painter, struct buffer *out)
{
    if (painter->pair_count > 1 || painter->coloured)
        add_capability("op", out);
    add_capability("sgr0", out);
    add_capability("smam", out); /* a frame may be cut short with it off */
    add_capability("clear", out);
    add_capability("cnorm", out);
    add_capability("rmcup", out);
}

void
painter_repaint(struct painter *painter)
{
    grid_free(&painter->shown);
}

void
painter_use_colour(struct painter *painter, bool coloured)
{
    painter->coloured = coloured;
    painter_repaint(painter);
}

void
painter_avoid_ambiguous(struct painter *painter)
{
    painter->avoid_ambiguous = true;
    painter_repaint(painter);
}

/* Returns 0 once the pairs have run out. */
static short
pair_for(struct painter *painter, const struct cell *cell)
{
    uint16_t colours = (uint16_t)(cell->fg << 8 | cell->bg);

    for (int pair = 1; pair < painter->pair_count; pair++)
        if (painter->pairs[pair] == colours)
            return (short)pair;
    if (painter->pair_count >= LESSER(MOST_PAIRS, COLOR_PAIRS))
        return 0;
    painter->pairs[painter->pair_count] = colours;
    init_pair((short)painter->pair_count, cell->fg, cell->bg);
    return (short)painter->pair_count++;
}

static void
convert(struct painter *painter, const struct cell *cell, cchar_t *converted)
{
    uint32_t glyph = painter->avoid_ambiguous ? charset_unambiguous(cell->glyph)
                                              : cell->glyph;
    wchar_t text[] = {(wchar_t)glyph, cell->marks[0], cell->marks[1], 0};
    attr_t attributes = (cell->style & CELL_BOLD ? A_BOLD : 0) |
                        (cell->style & CELL_REVERSE ? A_REVERSE : 0);
    short pair = 0;

    if (painter->coloured)
        pair = pair_for(painter, cell);
    setcchar(converted, text, attributes, pair, NULL);
}

static bool
same_cell(const struct cell *a, const struct cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Gives ncurses the stretch from the row's first change to its last. */
static void
take_row(struct painter *painter, const struct grid *grid, int row)
{
    const struct cell *cells = grid_at(grid, 0, row);
    struct cell *shown = grid_at(&painter->shown, 0, row);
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
        if (cells[col].glyph == GLYPH_COVERED)
            continue;
        if (count > 0 && same_cell(&cells[col], &cells[col - 1]))
            line[count] = line[count - 1];
        else
            convert(painter, &cells[col], &line[count]);
        count++;
    }
    mvadd_wchnstr(row, first, line, count);
}

bool
painter_take(struct painter *painter, const struct grid *grid)
{
    size_t row_size = (size_t)grid->cols * sizeof(struct cell);
    bool changed = false;

    if (grid->cols != painter->shown.cols ||
        grid->rows != painter->shown.rows) {
        painter->failed =
            !grid_resize(&painter->shown, grid->cols, grid->rows) ||
            resize_term(grid->rows, grid->cols) == ERR;
        if (painter->failed)
            return true;
        clearok(curscr, TRUE);
    }
    for (int row = 0; row < grid->rows; row++) {
        if (memcmp(grid_at(grid, 0, row), grid_at(&painter->shown, 0, row),
                   row_size) != 0) {
            take_row(painter, grid, row);
            changed = true;
        }
    }
    return changed;
}

void
painter_add_frame(struct painter *painter, struct spot spot, struct buffer *out)
{
    move(spot.row, spot.col);
    refresh();
    collect(painter, out);
    out->failed |= painter->failed;
}
