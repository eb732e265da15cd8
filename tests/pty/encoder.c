/* What a terminal shows, after ncurses, is the grid that was drawn. */
#include "term/encoder.h"
#include "pty/pty.h"
#include "support/sitting.h"
#include "term/colour.h"

static const struct look_case {
    const char *term;
    int colours;
} looks[] = {{"xterm-256color", ALL_COLOURS},
             {"xterm-256color", 256},
             {"xterm", 8},
             {"screen", 8}, /* it does not erase in colour */
             {"xterm-256color", 0}};

static struct {
    struct look_case look;
    struct encoder *encoder;
    VTerm *vterm;
    struct buffer bytes;
    int frames;
    size_t frame_bytes; /* of the last frame */
} rig;

/* The encoder gives the purest blues a trace of green. */
static bool
is_colour(const VTermColor *shown, colour wanted)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(shown) || VTERM_COLOR_IS_DEFAULT_BG(shown))
        return rig.look.colours == 0;
    if (rig.look.colours == ALL_COLOURS)
        return VTERM_COLOR_IS_RGB(shown) &&
               colour_from(shown->rgb.red, shown->rgb.green, shown->rgb.blue) ==
                   (wanted < 256 ? wanted + 256 : wanted);
    return rig.look.colours > 0 && VTERM_COLOR_IS_INDEXED(shown) &&
           shown->indexed.idx == (rig.look.colours == 256
                                      ? colour_palette_number(wanted)
                                      : (int)wanted);
}

/* Nobody can see a plain blank's ink. */
static bool
shows_cell(const VTermScreenCell *shown, const struct cell *cell)
{
    bool reverse = cell->style & CELL_REVERSE;

    if ((shown->chars[0] ? shown->chars[0] : ' ') != cell->glyph ||
        shown->attrs.reverse != reverse || !is_colour(&shown->bg, cell->bg))
        return false;
    return (cell->glyph == ' ' && !reverse) ||
           (is_colour(&shown->fg, cell->fg) &&
            shown->attrs.bold == (cell->style & CELL_BOLD));
}

static void
expect_on_screen(const struct grid *grid)
{
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        const struct cell *cell = &grid->cells[i];
        VTermPos at = {i / grid->cols, i % grid->cols};
        VTermScreenCell shown;

        vterm_screen_get_cell(vterm_obtain_screen(rig.vterm), at, &shown);
        HOLDS(cell->glyph == GLYPH_COVERED || shows_cell(&shown, cell),
              "%s, %d colours, frame %d, column %d of row %d: U+%X in %x on %x "
              "is shown as U+%X",
              rig.look.term, rig.look.colours, rig.frames, at.col, at.row,
              cell->glyph, cell->fg, cell->bg, shown.chars[0]);
    }
}

static void
show(const struct grid *grid)
{
    struct request_cell cell = {rig.frames++ % 32, 1};
    VTermPos cursor;

    vterm_set_size(rig.vterm, grid->rows, grid->cols);
    encoder_add_changes(rig.encoder, grid, &rig.bytes);
    encoder_end_frame(rig.encoder, cell, &rig.bytes);
    if (rig.bytes.length > 0)
        vterm_input_write(rig.vterm, rig.bytes.bytes, rig.bytes.length);
    rig.frame_bytes = rig.bytes.length;
    rig.bytes.length = 0;
    expect_on_screen(grid);
    vterm_state_get_cursorpos(vterm_obtain_state(rig.vterm), &cursor);
    HOLDS(cursor.col == cell.col && cursor.row == cell.row,
          "frame %d ends in the wrong cell", rig.frames);
}

static void
open_rig(struct look_case look)
{
    struct display richest;
    struct fault fault;

    setenv("TERM", look.term, 1);
    rig.look = look;
    rig.frames = 0;
    rig.encoder = encoder_open(&richest, &fault);
    HOLDS(rig.encoder != NULL, "%s", fault.text);
    ck_assert_int_eq(encoder_use_colours(rig.encoder, look.colours),
                     look.colours);
    rig.vterm = vterm_new(24, 80);
    vterm_set_utf8(rig.vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(rig.vterm), 1);
    encoder_add_enter(rig.encoder, &rig.bytes);
}

static void
close_rig(void)
{
    encoder_close(rig.encoder);
    buffer_free(&rig.bytes);
    vterm_free(rig.vterm);
}

START_TEST(a_game_played_at_random_reaches_the_terminal_in_every_look)
{
    for (int i = 0; i < COUNT(looks); i++) {
        struct display display = PAINTED;
        struct rng rng = {11};

        open_rig(looks[i]);
        display.colours = looks[i].colours;
        fresh_home();
        sitting_start(display, "");
        for (int frame = 0; frame < 400; frame++) {
            sitting_play_at_random(&rng);
            show(&ui.canvas.grid);
        }
        sitting_end();
        close_rig();
    }
}
END_TEST

static colour
random_colour(struct rng *rng)
{
    return (colour)rng_between(rng, 0, rig.look.colours <= 8 ? 7 : RGB_BITS);
}

/* Fills a row from `col` to its end, sometimes with runs of one colour. */
static void
scribble(struct grid *grid, int col, int row, struct rng *rng)
{
    static const uint32_t glyphs[] = U"   x▀▚⣿\x1fb05壶";
    struct cell cell = {0};

    col -= col > 0 && grid_at(grid, col, row)->glyph == GLYPH_COVERED;
    for (; col < grid->cols; col++) {
        if (rng_between(rng, 0, 3) > 0)
            cell = (struct cell){.fg = random_colour(rng),
                                 .bg = random_colour(rng),
                                 .style = rng_between(rng, 0, 3)};

        /* ncurses fills the screen's last cell by inserting a character on some
         * terminals, which spoils a wide one next to it. */
        bool may_be_wide = col + (row + 1 < grid->rows ? 1 : 3) < grid->cols;

        cell.glyph =
            glyphs[rng_between(rng, 0, COUNT(glyphs) - 3 + may_be_wide)];
        *grid_at(grid, col, row) = cell;
        if (cell.glyph == U'壶') {
            cell.glyph = GLYPH_COVERED;
            *grid_at(grid, ++col, row) = cell;
        }
    }
}

static void
scribble_all_over(struct grid *grid, struct rng *rng)
{
    for (int row = 0; row < grid->rows; row++)
        scribble(grid, 0, row, rng);
}

static void
scribble_a_little(struct grid *grid, struct rng *rng)
{
    for (int i = 0; i < 4; i++) {
        int col = (int)rng_between(rng, 0, grid->cols - 1);

        scribble(grid, col, (int)rng_between(rng, 0, grid->rows - 1), rng);
    }
}

START_TEST(so_does_noise_with_wide_characters_through_resizes)
{
    for (int i = 0; i < COUNT(looks); i++) {
        struct grid grid = {0};
        struct rng rng = {5};

        open_rig(looks[i]);
        for (int frame = 0; frame < 90; frame++) {
            int cols = (int)rng_between(&rng, 40, 160);

            if (frame % 15 == 0)
                ck_assert(grid_resize(&grid, cols, cols / 4 + 2));
            (frame % 5 == 0 ? scribble_all_over : scribble_a_little)(&grid,
                                                                     &rng);
            show(&grid);
        }
        grid_free(&grid);
        close_rig();
    }
}
END_TEST

/* Each frame takes about 60 new pairs, and the encoder keeps one for each cell.
 */
START_TEST(colours_stay_right_when_old_pairs_are_dropped)
{
    struct grid grid = {0};
    struct rng rng = {7};
    int repaints = 0;

    open_rig(looks[0]);
    ck_assert(grid_resize(&grid, 40, 12));
    scribble_all_over(&grid, &rng);
    for (int frame = 0; frame < 200; frame++) {
        scribble_a_little(&grid, &rng);
        show(&grid);
        repaints += rig.frame_bytes > 10000;
    }
    HOLDS(repaints == 1, "%d frames sent the whole screen", repaints);
    grid_free(&grid);
    close_rig();
}
END_TEST

SUITE(encoder, colours_stay_right_when_old_pairs_are_dropped,
      so_does_noise_with_wide_characters_through_resizes,
      a_game_played_at_random_reaches_the_terminal_in_every_look)
