#include "widgets/backdrop.h"

#include "support/support.h"

static struct canvas canvas;
static struct backdrop backdrop;

static void
draw(struct display display, const struct stage *stage,
     const struct activity *activity)
{
    HOLDS(canvas_fit(&canvas, &display), "out of memory");
    backdrop_draw(&backdrop, &canvas, stage, activity);
}

START_TEST(an_arrow_sinks_behind_the_front_of_the_pot)
{
    enum { COLS = 80, ROWS = 24, RIM_ROW = 15 };
    static const struct display displays[] = {
        {COLS, ROWS, 0, .unicode = false},
        {COLS, ROWS, 8, .unicode = true},
        {COLS, ROWS, 256, .unicode = true},
        {COLS, ROWS, ALL_COLOURS, .unicode = true}};
    static struct cell empty[COLS * ROWS];

    for (int form = 0; form < COUNT(displays); form++) {
        struct stage stage = stage_plain(practice_view, 1000);
        int above = 0, below = 0;

        draw(displays[form], &stage, NULL);
        memcpy(empty, canvas.grid.cells, sizeof empty);
        stage_add_arrow(&stage, &(struct flight){.fate = FATE_POT},
                        &stage.field, 0);
        draw(displays[form], &stage, NULL);

        /* A painted mouth is a hollow in the rim's row, where the arrow shows.
         */
        int front_row = RIM_ROW + canvas_is_painted(&canvas);

        for (int i = 0; i < COLS * ROWS; i++)
            if (canvas.grid.cells[i].glyph != empty[i].glyph)
                ++*(i / COLS < front_row ? &above : &below);
        HOLDS(above >= 3 && below == 0, "display %d: %d above, %d below", form,
              above, below);
    }
}
END_TEST

SUITE(backdrop, an_arrow_sinks_behind_the_front_of_the_pot)
