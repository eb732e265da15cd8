#include "paint/sheet.h"
#include "rules/rng.h"
#include "support/support.h"

#define COLS 40
#define ROWS 12

struct copy {
    sample samples[COLS * ROWS * MOST_SAMPLES];
    struct cell cells[COLS * ROWS];
};

static struct copy
copy_of_sheet(void)
{
    struct copy copy;

    memcpy(copy.samples, sheet.samples, sizeof copy.samples);
    memcpy(copy.cells, sheet.grid.cells, sizeof copy.cells);
    return copy;
}

static bool
sheet_is(const struct copy *copy)
{
    return memcmp(copy->samples, sheet.samples, sizeof copy->samples) == 0 &&
           memcmp(copy->cells, sheet.grid.cells, sizeof copy->cells) == 0;
}

static struct brush
begin(void)
{
    struct brush brush = sheet_begin(
        (struct display){COLS, ROWS, ALL_COLOURS, true, .sextants = true});

    surface_finish_layer(&sheet);
    return brush;
}

static void
splash(struct brush brush, struct rng *rng)
{
    for (int i = 0; i < 6; i++) {
        int x = rng_between(rng, 0, 1600), y = rng_between(rng, 0, 800);

        paint_oval(brush, x, y, 300, 200,
                   FLAT(see_through((colour)rng_next(rng), 0.7)));
    }
    surface_finish_layer(&sheet);
}

START_TEST(starting_a_layer_again_brings_back_exactly_what_was_under_it)
{
    static struct copy finished[LAYER_MOVING + 1];
    struct brush brush = begin();
    struct rng rng = {3};
    int top = LAYER_VENUE;

    for (int layer = 0; layer <= LAYER_MOVING; layer++)
        finished[layer] = copy_of_sheet();
    for (int i = 0; i < 60; i++) {
        top = rng_between(&rng, LAYER_BODIES, LESSER(top + 2, LAYER_MOVING));
        surface_start_layer(&sheet, (enum layer)top);
        HOLDS(sheet_is(&finished[top - 1]), "step %d left a trace", i);
        splash(brush, &rng);
        HOLDS(!sheet_is(&finished[top - 1]), "step %d painted nothing", i);
        /* A layer that is skipped is an empty one. */
        for (int layer = top; layer <= LAYER_MOVING; layer++)
            finished[layer] = copy_of_sheet();
    }
}
END_TEST

START_TEST(a_layer_changes_only_the_cells_that_it_paints_on)
{
    begin();
    surface_start_layer(&sheet, LAYER_MOVING);
    for (int y = 2 * MOST_SAMPLES_DOWN; y < 3 * MOST_SAMPLES_DOWN; y++)
        memset(surface_touch(&sheet, y, 20, 28) + 20, 0, 8 * sizeof(sample));
    surface_finish_layer(&sheet);
    for (int i = 0; i < COLS * ROWS; i++)
        HOLDS(block_mean_colour(&sheet.grid.cells[i]) ==
                  (i == 2 * COLS + 5 || i == 2 * COLS + 6 ? 0 : SHEET_GROUND),
              "cell %d", i);
}
END_TEST

static int
thrift_for_speckles(int strength)
{
    struct rng rng = {4};

    sheet_begin((struct display){80, 24, ALL_COLOURS, .unicode = true});
    for (int i = 0; i < sheet.width * sheet.height; i++)
        sheet.samples[i] = 0x010101U * (sample)rng_between(&rng, 0, strength);
    surface_finish_layer(&sheet);
    return sheet.fitting.thrift;
}

START_TEST(only_a_busy_venue_is_fitted_more_thriftily)
{
    ck_assert_int_eq(thrift_for_speckles(4), thrift_for_speckles(0));
    ck_assert_int_gt(thrift_for_speckles(120), thrift_for_speckles(0));
}
END_TEST

SUITE(surface, starting_a_layer_again_brings_back_exactly_what_was_under_it,
      a_layer_changes_only_the_cells_that_it_paints_on,
      only_a_busy_venue_is_fitted_more_thriftily)
