/* What a terminal shows, after ncurses and our filter, is the grid that was
 * drawn. */
#include "term/encoder.h"
#include "pty/pty.h"
#include "support/sitting.h"

static bool
is_colour(const VTermColor *shown, int wanted, int colours)
{
    if (colours == 0)
        return VTERM_COLOR_IS_DEFAULT_FG(shown) ||
               VTERM_COLOR_IS_DEFAULT_BG(shown);
    return VTERM_COLOR_IS_INDEXED(shown) && shown->indexed.idx == wanted;
}

/* Nobody can see a plain blank's ink. */
static bool
shows_cell(const VTermScreenCell *shown, const struct cell *cell, int colours)
{
    bool reverse = cell->style & CELL_REVERSE;

    if ((shown->chars[0] ? shown->chars[0] : ' ') != cell->glyph ||
        shown->attrs.reverse != reverse ||
        !is_colour(&shown->bg, cell->bg, colours))
        return false;
    return (cell->glyph == ' ' && !reverse) ||
           (is_colour(&shown->fg, cell->fg, colours) &&
            shown->attrs.bold == (cell->style & CELL_BOLD));
}

static void
expect_the_grid_on(VTerm *vterm, int frame)
{
    const struct grid *grid = &ui.canvas.grid;

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        const struct cell *cell = &grid->cells[i];
        VTermScreenCell shown;

        vterm_screen_get_cell(vterm_obtain_screen(vterm),
                              (VTermPos){i / grid->cols, i % grid->cols},
                              &shown);
        HOLDS(cell->glyph == GLYPH_COVERED ||
                  shows_cell(&shown, cell, ui.canvas.display.colours),
              "%s, frame %d, column %d of row %d: %x in %d on %d is shown as "
              "%x in %d on %d",
              getenv("TERM"), frame, i % grid->cols, i / grid->cols,
              cell->glyph, cell->fg, cell->bg, shown.chars[0],
              shown.fg.indexed.idx, shown.bg.indexed.idx);
    }
}

/* Few at a time, but in all many more than ncurses is given pairs for. */
static void
scatter_colours(struct rng *rng)
{
    for (int col = 0; col < 4; col++)
        *grid_at(&ui.canvas.grid, col, 5) =
            (struct cell){.glyph = 'x',
                          .fg = (uint8_t)rng_between(rng, 16, 255),
                          .bg = (uint8_t)rng_between(rng, 16, 255)};
}

static void
show_frames(const char *term, bool ascii, bool no_colour,
            void (*draw)(struct rng *rng))
{
    struct display display = PAINTED;
    struct buffer bytes = {0};
    struct rng rng = {11};
    struct fault fault;
    VTerm *vterm = vterm_new(display.rows, display.cols);

    setenv("TERM", term, 1);

    struct encoder *encoder = encoder_open(&display, &fault);

    HOLDS(encoder != NULL, "%s", fault.text);
    display.unicode = !ascii;
    display.colours = no_colour ? 0 : display.colours;
    encoder_use_colour(encoder, !no_colour);
    vterm_set_utf8(vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(vterm), 1);
    encoder_add_enter(encoder, &bytes);
    fresh_home();
    sitting_start(display, "");
    for (int frame = 0; frame < 1200; frame++) {
        draw(&rng);
        encoder_take(encoder, &ui.canvas.grid);
        encoder_add_frame(encoder, (struct request_cell){frame % 32, 1},
                          &bytes);
        vterm_input_write(vterm, bytes.bytes, bytes.length);
        bytes.length = 0;
        expect_the_grid_on(vterm, frame);
    }
    encoder_close(encoder);
    buffer_free(&bytes);
    vterm_free(vterm);
}

START_TEST(a_painted_grid_reaches_the_terminal_with_its_colours)
{
    show_frames("xterm-256color", false, false, sitting_play_at_random);
}
END_TEST

START_TEST(so_does_one_in_ascii_with_no_erasing_in_colour)
{
    show_frames("screen-256color", true, false, sitting_play_at_random);
}
END_TEST

START_TEST(so_does_one_in_eight_colours)
{
    show_frames("xterm", false, false, sitting_play_at_random);
}
END_TEST

START_TEST(so_does_one_with_no_colour)
{
    show_frames("xterm-256color", false, true, sitting_play_at_random);
}
END_TEST

START_TEST(colours_stay_right_after_the_pairs_run_out)
{
    show_frames("xterm-256color", false, false, scatter_colours);
}
END_TEST

SUITE(encoder, colours_stay_right_after_the_pairs_run_out,
      a_painted_grid_reaches_the_terminal_with_its_colours,
      so_does_one_in_ascii_with_no_erasing_in_colour,
      so_does_one_in_eight_colours, so_does_one_with_no_colour)
