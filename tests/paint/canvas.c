#include "paint/stroke.h"
#include "physics/field.h"
#include "support/support.h"
#include "term/charset.h"

static struct canvas canvas;

static void
blank_canvas(int cols, int rows, int colours, bool unicode)
{
    ck_assert(charset_choose_locale());
    ck_assert(canvas_fit(&canvas, &(struct display){cols, rows, colours,
                                                    unicode, .mouse = true}));
    canvas_clear(&canvas, 0, 0, cols, rows, INK_BAR);
}

static uint32_t
glyph_at(int col, int row)
{
    return grid_at(&canvas.grid, col, row)->glyph;
}

START_TEST(at_80_by_24_a_dot_is_ten_units)
{
    blank_canvas(80, 24, 0, true);
    stroke_speck(&canvas, (struct point){5, 835}, '.', INK_TRAIL);
    stroke_speck(&canvas, (struct point){1595, 5}, '.', INK_TRAIL);
    stroke_line(&canvas, (struct point){40, 15}, (struct point){80, 15},
                INK_SHAFT);
    ck_assert_uint_eq(glyph_at(0, 1), U'⠁');
    ck_assert_uint_eq(glyph_at(79, 21), U'⢀');
    ck_assert(glyph_at(1, 21) == ' ' && glyph_at(2, 21) == U'⠤' &&
              glyph_at(3, 21) == U'⠤');
    ck_assert_int_eq(viewport_cell(&canvas.viewport, 12, 15).x, UNITS(250));
    ck_assert_int_eq(viewport_cell(&canvas.viewport, 12, 15).y, UNITS(260));
}
END_TEST

START_TEST(the_whole_world_fits_any_window)
{
    for (int cols = LEAST_COLS; cols <= GRID_MOST_COLS; cols += 7) {
        for (int rows = LEAST_ROWS; rows <= GRID_MOST_ROWS; rows += 3) {
            struct viewport viewport =
                viewport_fit(cols, rows, (struct framing){0});
            double inset = 1 / viewport.scale;

            HOLDS(viewport_col(&viewport, inset) >= 0 &&
                      viewport_col(&viewport, WORLD_WIDTH - inset) < cols &&
                      viewport_row(&viewport, WORLD_HEIGHT - 2 * inset) >= 1 &&
                      viewport.floor_row <= rows - 2,
                  "%d x %d", cols, rows);
        }
    }
}
END_TEST

START_TEST(text_is_clipped_and_never_a_control)
{
    blank_canvas(40, 12, 0, true);
    ck_assert_int_eq(
        canvas_text(&canvas, 0, 0, INK_TEXT, "\033壶e\314\201\377"), 5);
    ck_assert(glyph_at(0, 0) == '?' && glyph_at(1, 0) == U'壶' &&
              glyph_at(2, 0) == GLYPH_COVERED);
    ck_assert_int_eq(grid_at(&canvas.grid, 3, 0)->marks[0], 0x301);
    canvas_text(&canvas, 2, 0, INK_TEXT, "x");
    ck_assert_uint_eq(glyph_at(1, 0), ' ');
    ck_assert_int_eq(canvas_text(&canvas, 37, 1, INK_TEXT, "投壶"), 39);
    blank_canvas(40, 12, 0, false);
    canvas_text(&canvas, 0, 0, INK_TEXT, "壶");
    ck_assert_uint_eq(glyph_at(0, 0), '?');
}
END_TEST

SUITE(canvas, at_80_by_24_a_dot_is_ten_units, the_whole_world_fits_any_window,
      text_is_clipped_and_never_a_control)
