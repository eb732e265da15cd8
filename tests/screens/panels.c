/* Where panels stand, whether they can be read, and the map of the trials. */
#include "formats/trial_book.h"
#include "paint/blocks.h"
#include "painting/title.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/clearing.h"
#include "widgets/gauge.h"
#include "widgets/hud.h"

#define BAR_ROWS 2
#define THROUGH_THREE_RINGS ((struct launch){690, 1410})

static const struct display displays[] = {
    {40, 12, 8, .unicode = true},
    {45, 20, 8, .unicode = true, .mouse = true, .touch = true},
    {45, 20, 256, .unicode = true, .mouse = true, .touch = true},
    {60, 18, 0, .mouse = true},
    {80, 24, 0, .mouse = true},
    {80, 24, ALL_COLOURS, .unicode = true, .mouse = true},
    {160, 45, 8, .unicode = true, .mouse = true}};

/* For each cell, whether a panel has put a text there in this frame. */
static bool written[45][160];
static struct sentence overwriting;

/* The bars' own texts replace one another, as prompts do. */
static void
note_text(const struct canvas *canvas, int col, int row, int end_col,
          const char *text)
{
    int end = LESSER(col + canvas_text_width(canvas, text), end_col);

    for (; col < end && row >= BAR_ROWS && row < canvas->grid.rows - 1; col++) {
        if (written[row][col])
            overwriting = sentence("%s", text);
        written[row][col] = canvas_is_covered(canvas, col, row);
    }
}

static void
check_no_text_is_hidden(void)
{
    memset(written, 0, sizeof written);
    overwriting.text[0] = '\0';
    ui.canvas.on_text = note_text;
    ui_draw(&ui);
    ui.canvas.on_text = NULL;
    HOLDS(overwriting.text[0] == '\0', "'%s' covers other words:\n%.3000s",
          overwriting.text, sitting_text());
    for (int row = 0; row < ui.canvas.grid.rows; row++)
        for (int col = 0; col < ui.canvas.grid.cols; col++)
            HOLDS(!written[row][col] ||
                      grid_at(&ui.canvas.grid, col, row)->glyph < U'▀' ||
                      grid_at(&ui.canvas.grid, col, row)->glyph > U'▟',
                  "a frame covers words:\n%.3000s", sitting_text());
}

/* A long verdict may hide a body's foot, and the bars what is above the sky. */
static void
check_bodies_are_in_sight(const struct field *field)
{
    const struct viewport *viewport = &ui.canvas.viewport;

    for (const struct body *body = field->bodies;
         body < field->bodies + field->count; body++) {
        struct bounds bounds = body_bounds(body);

        if (body->kind == BODY_RAFTERS)
            continue;
        if (body->kind == BODY_GATE) {
            bounds.top = body->prop.y + body->prop.radius;
            bounds.bottom = body->prop.y - body->prop.radius;
        }
        for (int row =
                 GREATER(viewport_row(viewport, bounds.top - 1), BAR_ROWS);
             row <= LESSER(viewport_row(viewport, bounds.bottom + 1),
                           viewport->floor_row - 2);
             row++)
            for (int col = viewport_col(viewport, bounds.left);
                 col <= viewport_col(viewport, bounds.right); col++)
                HOLDS(!canvas_is_covered(&ui.canvas, col, row),
                      "a body is hidden at %d, %d:\n%.3000s", col, row,
                      sitting_text());
    }
}

/* The top bar has such symbols too, so the search starts under it. */
static void
check_a_seal_is_listed(void)
{
    const char *under_bar = strchr(sitting_text(), '\n');

    CONTAINS(under_bar, ui.canvas.display.unicode ? "○ " : " o ");
}

START_TEST(no_panel_hides_a_trial_or_another_panel)
{
    fresh_home();
    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;

        trial_book_open(number, &trial);
        for (int i = 0; i < COUNT(displays); i++) {
            sitting_start(displays[i], sentence("trial %d", number).text);
            check_no_text_is_hidden();
            check_bodies_are_in_sight(&trial.scene.field);
            if (displays[i].rows > LEAST_ROWS)
                check_a_seal_is_listed();
            if (displays[i].touch) {
                CONTAINS(sitting_text(), "i hint");
                sitting_press('i');
                check_no_text_is_hidden();
            }
        }
    }
}
END_TEST

static void
throw_every_arrow(void)
{
    for (int step = 0; strstr(sitting_text(), "Enter again") == NULL; step++) {
        ck_assert_int_lt(step, 200);
        sitting_press(' ');
        sitting_wait(SECONDS(2));
    }
}

START_TEST(no_result_hides_its_trial)
{
    fresh_home();
    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;

        trial_book_open(number, &trial);
        sitting_start(displays[0], sentence("trial %d --untimed", number).text);
        throw_every_arrow();
        for (int i = 1; i < COUNT(displays); i++) {
            ui_fit(&ui, &displays[i]);
            check_no_text_is_hidden();
            CONTAINS(sitting_text(), " seal");
            LACKS(sitting_text(), "Throw");
            check_bodies_are_in_sight(&trial.scene.field);
        }
    }
}
END_TEST

START_TEST(the_points_pass_behind_the_plaque)
{
    for (int i = 0; i < COUNT(displays); i++) {
        fresh_home();
        sitting_start(displays[i], "match --seed 7");
        sitting_charge((struct launch){400, 1098});
        sitting_release();
        for (int step = 0; step < 75; step++) {
            sitting_wait(MILLISECONDS(40));
            check_no_text_is_hidden();
        }
        CONTAINS(sitting_text(), "Score 10");
    }
}
END_TEST

/* In ink the sky is pale grey and the name black. A tree is dark or coloured.
 */
START_TEST(the_name_is_brushed_on_clear_sky)
{
    static const int sizes[][2] = {{45, 20}, {60, 30}, {80, 24}, {160, 45}};

    fresh_home();
    for (int i = 0; i < COUNT(sizes); i++) {
        struct box name = title_box(sizes[i][0], sizes[i][1]);
        int inked = 0;

        sitting_start(
            (struct display){sizes[i][0], sizes[i][1], 256, .unicode = true},
            "");
        /* The knobs of a long menu reach into the name's last row. */
        for (int cell = 0; cell < name.cols * (name.rows - 1); cell++) {
            int col = name.col + cell % name.cols,
                row = name.row + cell / name.cols;
            colour c = block_mean_colour(grid_at(&ui.canvas.grid, col, row));

            HOLDS(red_of(c) - blue_of(c) < 32 &&
                      !canvas_is_covered(&ui.canvas, col, row),
                  "something crosses the name at %d, %d of size %d", col, row,
                  i);
            inked += red_of(c) < 96;
        }
        for (int row = name.row; row < name.row + name.rows / 2; row++) {
            colour c =
                block_mean_colour(grid_at(&ui.canvas.grid, name.col - 1, row));

            HOLDS(blue_of(c) > 160, "a tree reaches the name of size %d", i);
        }
        ck_assert_int_gt(inked, name.cols * name.rows / 8);
        CONTAINS(sitting_text(), "投雅");
        LACKS(sitting_text(), "#");
    }
}
END_TEST

START_TEST(a_plaque_hangs_clear_of_every_trial)
{
    fresh_home();
    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;

        trial_book_open(number, &trial);
        for (int i = 0; i < 2; i++) {
            sitting_start(displays[i == 0 ? 1 : 4],
                          sentence("trial %d", number).text);
            backdrop_draw(&ui.backdrop, &ui.canvas, &ui.backdrop.tableau, NULL);
            clearing_mark_puzzle(&ui.canvas, &trial.scene.field);
            hud_plaque(&ui.canvas, "", "A seal!", PLAQUE_FESTIVE);
            CONTAINS(sitting_text(), "A seal!");
            check_bodies_are_in_sight(&trial.scene.field);
        }
    }
}
END_TEST

START_TEST(the_result_takes_the_place_of_the_last_plaque)
{
    for (int i = 0; i < COUNT(displays); i++) {
        fresh_home();
        sitting_start(displays[i], "trial 13");
        sitting_charge(THROUGH_THREE_RINGS);
        sitting_release();
        for (int step = 0; strstr(sitting_text(), "The last seal!") == NULL;
             step++) {
            ck_assert_int_lt(step, 1000);
            sitting_wait(MILLISECONDS(20));
        }
        sitting_wait(MILLISECONDS(1500));
        CONTAINS(sitting_text(), "All three seals!");
        CONTAINS(sitting_text(), "A following wind");
        LACKS(sitting_text(), "last seal");
        check_no_text_is_hidden();
    }
}
END_TEST

START_TEST(the_lesson_leaves_the_meter_in_sight)
{
    for (int i = 0; i < COUNT(displays); i++) {
        fresh_home();
        sitting_start(displays[i], "");
        sitting_press('\r');
        CONTAINS(sitting_text(), "gold band");
        for (int row = BAR_ROWS; row < ui.canvas.grid.rows; row++)
            for (int col = 0; col + 1 < ui.canvas.grid.cols; col++)
                HOLDS(gauge_power_at(&ui.canvas.viewport, 0, col + 1, row) <
                              0 ||
                          !canvas_is_covered(&ui.canvas, col, row),
                      "the meter is covered:\n%.3000s", sitting_text());
    }
}
END_TEST

START_TEST(every_ink_can_be_read_on_every_panel)
{
    static const enum ink grounds[] = {INK_BAR, INK_PANEL, INK_BROCADE,
                                       INK_LACQUER, INK_VERMILION};
    struct canvas canvas = {0};

    for (int i = 0; i < 2 * COUNT(grounds); i++) {
        canvas_fit(&canvas, &(struct display){1, 1, i % 2 ? 256 : ALL_COLOURS,
                                              .unicode = true});
        for (int ink = 0; ink < INKS; ink++) {
            canvas_cover(&canvas, 0, 0, 1, 1, grounds[i / 2]);

            const struct cell *cell =
                canvas_put(&canvas, 0, 0, 'a', (enum ink)ink);

            ck_assert_double_ge(colour_contrast(cell->fg, cell->bg), 4.5);
        }
    }
    canvas_free(&canvas);
}
END_TEST

static void
open_map(int cols, int rows)
{
    fresh_home();
    sitting_start(
        (struct display){cols, rows, 256, .unicode = true, .mouse = true}, "");
    sitting_go((struct route){.screen = SCREEN_TRIALS});
}

START_TEST(arrow_keys_go_the_way_they_point_on_the_map)
{
    static const struct {
        int key;
        const char *name;
    } steps[] = {{KEY_CODE_DOWN, " 1. "},  {KEY_CODE_RIGHT, " 2. "},
                 {KEY_CODE_UP, " 11. "},   {KEY_CODE_RIGHT, " 10. "},
                 {KEY_CODE_LEFT, " 11. "}, {KEY_CODE_UP, " 14. "},
                 {KEY_CODE_UP, " 23. "},   {KEY_CODE_DOWN, " 14. "}};

    open_map(LEAST_COLS, LEAST_ROWS);
    for (int i = 0; i < COUNT(steps); i++) {
        sitting_press(steps[i].key);
        CONTAINS(sitting_text(), steps[i].name);
    }
}
END_TEST

/* Taps the last cell of a button, as a finger would, with no pointing first. */
static void
tap_button(int number)
{
    for (int i = ui.canvas.grid.cols * ui.canvas.grid.rows - 1; i >= 0; i--) {
        int col = i % ui.canvas.grid.cols, row = i / ui.canvas.grid.cols;

        if (canvas_button_at(&ui.canvas, col, row) == number) {
            sitting_click(col, row);
            return;
        }
    }
    ck_abort_msg("no button %d:\n%.3000s", number, sitting_text());
}

START_TEST(one_tap_chooses_a_stop_and_a_second_plays_it)
{
    open_map(45, 22);
    for (int stop = TRIALS - 1; stop >= 12; stop--) {
        tap_button(stop);
        CONTAINS(sitting_text(), sentence(" %d. ", stop + 1).text);
    }
    tap_button(12);
    CONTAINS(sitting_text(), "Arrow 1/4");
}
END_TEST

SUITE(panels, no_panel_hides_a_trial_or_another_panel,
      no_result_hides_its_trial, the_points_pass_behind_the_plaque,
      the_name_is_brushed_on_clear_sky, a_plaque_hangs_clear_of_every_trial,
      the_result_takes_the_place_of_the_last_plaque,
      the_lesson_leaves_the_meter_in_sight,
      every_ink_can_be_read_on_every_panel,
      arrow_keys_go_the_way_they_point_on_the_map,
      one_tap_chooses_a_stop_and_a_second_plays_it)
