#include <math.h>

#include "paint/arrow.h"
#include "paint/stroke.h"
#include "scenery/stage.h"
#include "support/support.h"
#include "term/charset.h"

static struct canvas canvas;

static void
blank_canvas(int cols, int rows, int colours, bool unicode)
{
    ck_assert(charset_choose_locale());
    ck_assert(canvas_fit(&canvas, &(struct display){cols, rows, colours,
                                                    unicode, .mouse = true}));
    canvas_clear(&canvas, 0, 0, cols, rows, INK_NIGHT);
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

START_TEST(two_inks_in_a_cell_become_a_block)
{
    struct surface paint = {0};

    blank_canvas(80, 24, 256, true);
    ck_assert(surface_begin(&paint, &canvas, INK_NIGHT));
    paint_box(&paint, 0, 0, 30, 20, INK_MOON);
    surface_keep(&paint);
    surface_free(&paint);
    ck_assert(glyph_at(0, 21) == U'▄' && glyph_at(1, 21) == U'▖' &&
              glyph_at(2, 21) == ' ');
    ck_assert_int_eq(grid_at(&canvas.grid, 0, 21)->fg,
                     ink_colours[INK_MOON].of_256);
    ck_assert_int_eq(grid_at(&canvas.grid, 0, 21)->bg,
                     ink_colours[INK_NIGHT].of_256);
}
END_TEST

START_TEST(with_sextants_a_cell_has_three_rows_of_pixels)
{
    static const uint32_t filled_to[] = {0x1fb00, 0x1fb02, 0x1fb06};
    struct surface paint = {0};

    blank_canvas(80, 24, 256, true);
    canvas.display.sextants = true;
    ck_assert(surface_begin(&paint, &canvas, INK_NIGHT));
    for (int pixel = 0; pixel < COUNT(filled_to); pixel++) {
        surface_fill(&paint, pixel / 2, pixel % 2, pixel % 2 + 1, INK_MOON);
        surface_keep(&paint);
        ck_assert_uint_eq(glyph_at(0, 0), filled_to[pixel]);
    }
    surface_fill(&paint, 2, 5, 6, INK_SHAFT);
    surface_show_changes(&paint);
    ck_assert_uint_eq(glyph_at(2, 0), 0x1fb1e); /* the sixth alone */
    ck_assert_int_eq(paint.pixels[2 * paint.width + 5], INK_NIGHT);
    surface_free(&paint);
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

START_TEST(an_arrow_sinks_behind_the_front_of_the_pot)
{
    const struct stage stage = stage_plain(&garden_scenery, 1000);

    for (int form = 0; form < 4; form++) {
        struct backdrop backdrop = {0};
        int above = 0, below = 0;

        blank_canvas(80, 24, form % 2 * 256, form / 2);
        struct surface *paint = stage_draw(&canvas, &stage, &backdrop);

        arrow_draw(
            &canvas, paint,
            pose_at_rest(&(struct flight){.fate = FATE_POT}, &stage.field, 0),
            0, ARROW_IN_POT);
        if (paint != NULL)
            surface_show_changes(paint);
        for (int i = 0; i < 80 * 24; i++)
            if (canvas.grid.cells[i].glyph != backdrop.grid.cells[i].glyph)
                ++*(i / 80 < 15 ? &above : &below); /* the rim tops row 15 */
        ck_assert_int_ge(above, 3);
        ck_assert_int_eq(below, 0);
        backdrop_free(&backdrop);
    }
}
END_TEST

static bool
pot_is_painted_at(const struct surface *surface, int col, int row)
{
    int y = row * surface->pixels_down + surface->pixels_down / 2;

    return ink_is_of_pot(
        surface->pixels[y * surface->width + col * PIXELS_ACROSS + 1]);
}

START_TEST(the_pot_drawn_is_the_pot_that_collides)
{
    struct stage stage = stage_plain(&garden_scenery, 1000);
    struct backdrop backdrop = {0};

    stage.field.bodies[0].pot.stand = 40;
    blank_canvas(320, 87, 256, true);
    stage_draw(&canvas, &stage, &backdrop);
    for (int row = 0; row < 81; row++) {
        struct vec inside = viewport_cell(&canvas.viewport, 200, row);

        inside.y -= UNITS(10) / 4; /* the middle of the cell's lower pixel */

        struct crossing crossing;
        bool solid = field_first_crossing(&stage.field, 1,
                                          (struct vec){UNITS(850), inside.y},
                                          inside, &crossing);
        int col = 170;

        while (col < 200 && !pot_is_painted_at(&backdrop.surface, col, row))
            col++;
        HOLDS(solid == (col < 200), "row %d", row);
        HOLDS(!solid || fabs(point_of(crossing.at).x - 5 * col) <= 5, "row %d",
              row);
    }
    backdrop_free(&backdrop);
}
END_TEST

START_TEST(an_arrow_in_dots_has_the_feathers_colour_only_at_its_tail)
{
    const struct pose level = {{800, 400}, 0};

    for (int cols = 80; cols <= 320; cols += 40) {
        blank_canvas(cols, cols * 3 / 10, 256, true);
        arrow_draw(&canvas, NULL, level, 0, ARROW_LIVE);

        const struct viewport *viewport = &canvas.viewport;
        int middle = viewport_col(viewport, level.tip.x - ARROW_LENGTH / 2.0);
        int in_tail = 0, in_front = 0;

        for (int i = 0; i < cols * canvas.grid.rows; i++) {
            const struct cell *cell = &canvas.grid.cells[i];

            if (cell->glyph != ' ' &&
                cell->fg == ink_colours[INK_FEATHER].of_256)
                ++*(i % cols < middle ? &in_tail : &in_front);
        }
        HOLDS(in_tail > 0 && in_front == 0,
              "%d columns: %d in the tail, %d in front", cols, in_tail,
              in_front);
    }
}
END_TEST

START_TEST(the_room_has_stars_only_above_rafters)
{
    for (int has_rafters = 0; has_rafters <= 1; has_rafters++) {
        struct field field = field_with_pot(1000);
        int stars = 0;

        if (has_rafters)
            field_add(&field,
                      (struct body){BODY_RAFTERS, .rafters_height = 400});
        blank_canvas(80, 24, 256, true);
        room_scenery.dress(&canvas, &field);
        for (int i = 0; i < 80 * 24; i++)
            stars += canvas.grid.cells[i].glyph != ' ';
        ck_assert_int_eq(stars > 0, has_rafters);
    }
}
END_TEST

SUITE(canvas, at_80_by_24_a_dot_is_ten_units, the_whole_world_fits_any_window,
      two_inks_in_a_cell_become_a_block,
      with_sextants_a_cell_has_three_rows_of_pixels,
      text_is_clipped_and_never_a_control,
      an_arrow_sinks_behind_the_front_of_the_pot,
      the_pot_drawn_is_the_pot_that_collides,
      an_arrow_in_dots_has_the_feathers_colour_only_at_its_tail,
      the_room_has_stars_only_above_rafters)
