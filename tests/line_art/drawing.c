#include "line_art/arrow.h"
#include "line_art/venues.h"
#include "support/support.h"

static struct canvas canvas;

static void
blank_canvas(int cols, int rows)
{
    ck_assert(
        canvas_fit(&canvas, &(struct display){cols, rows, 8, .unicode = true}));
    canvas_clear(&canvas, 0, 0, cols, rows, INK_BAR);
}

START_TEST(an_arrow_in_dots_has_the_feathers_colour_only_at_its_tail)
{
    const struct pose level = {{800, 400}, 0};

    for (int cols = 80; cols <= 320; cols += 40) {
        blank_canvas(cols, cols * 3 / 10);
        arrow_stroke(&canvas, &(struct shown_arrow){level, 0, ARROW_LIVE},
                     &(struct attire){0});

        const struct viewport *viewport = &canvas.viewport;
        int middle = viewport_col(viewport, level.tip.x - ARROW_LENGTH / 2.0);
        int in_tail = 0, in_front = 0;

        for (int i = 0; i < cols * canvas.grid.rows; i++) {
            const struct cell *cell = &canvas.grid.cells[i];

            if (cell->glyph != ' ' && cell->fg == ink_colours[INK_FEATHER].of_8)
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
    /* The room's furniture all stands below this height. */
    const double furniture_top = 440;

    for (int has_rafters = 0; has_rafters <= 1; has_rafters++) {
        struct tableau tableau = {.field = field_with_pot(1000)};
        int stars = 0;

        if (has_rafters)
            field_add(&tableau.field,
                      (struct body){BODY_RAFTERS, .rafters_height = 400});
        blank_canvas(80, 24);
        room_stroke(&canvas, &tableau);
        for (int i = 0; i < 80 * viewport_row(&canvas.viewport, furniture_top);
             i++)
            stars += canvas.grid.cells[i].glyph != ' ';
        ck_assert_int_eq(stars > 0, has_rafters);
    }
}
END_TEST

SUITE(drawing, an_arrow_in_dots_has_the_feathers_colour_only_at_its_tail,
      the_room_has_stars_only_above_rafters)
