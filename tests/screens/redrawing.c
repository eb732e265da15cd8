/* A frame never depends on what was drawn before it. */
#include "rules/band.h"
#include "rules/rules2.h"
#include "support/sitting.h"
#include "support/support.h"

#define COLS 80
#define ROWS 24
#define CELLS (COLS * ROWS)

static void
show_on(struct display display)
{
    ui_fit(&ui, &display);
    sitting_go((struct route){.screen = SCREEN_NONE});
}

/* A window that has had another size keeps nothing of the frames before. */
static void
expect_same_after_a_resize(struct display display)
{
    static struct cell before[CELLS];
    struct display wider = display;

    show_on(display);
    memcpy(before, ui.canvas.grid.cells, sizeof before);
    wider.cols++;
    show_on(wider);
    show_on(display);
    for (int i = 0; i < CELLS; i++)
        HOLDS(memcmp(&before[i], &ui.canvas.grid.cells[i], sizeof *before) == 0,
              "row %d, column %d was stale on:\n%.3000s", i / COLS, i % COLS,
              sitting_text());
}

static void
throw_and_compare(struct launch launch)
{
    sitting_charge(launch);
    sitting_release();
    for (int tenths = 0; tenths < 50; tenths++) {
        sitting_wait(MILLISECONDS(100));
        expect_same_after_a_resize(PAINTED);
    }
}

START_TEST(a_ring_that_lights_and_a_call_that_changes_are_drawn_at_once)
{
    struct trial trial;
    struct path path = write_trial("arrows 3\nseal hits 2\nseal rings 1\n"
                                   "seal ears 1\nvenue hall\npot x 1000\n"
                                   "ring x 630 y 490\n",
                                   &trial);

    fresh_home();
    sitting_start(PAINTED, sentence("trial %s", path.text).text);

    struct band band =
        band_find(&trial.scene.field, &rules2.meter, 450, goal_of(FATE_POT), 0);

    throw_and_compare((struct launch){
        450, meter_power(&rules2.meter, band.first + band.steps / 2)});
    CONTAINS(sitting_text(), "● Thread");
    sitting_press('\t');
    expect_same_after_a_resize(PAINTED);
}
END_TEST

START_TEST(the_onlookers_moods_are_drawn_at_once)
{
    fresh_home();
    sitting_start(PAINTED, "match --seed 7");
    throw_and_compare(seed_7_throw(0, CALL_PLAIN, FATE_POT));
    throw_and_compare((struct launch){450, 700});
}
END_TEST

START_TEST(a_change_of_look_is_drawn_at_once)
{
    struct display display = PAINTED;

    fresh_home();
    sitting_start(display, "classic");
    display.sextants = true;
    expect_same_after_a_resize(display);
    display.colours = 8;
    expect_same_after_a_resize(display);
    display.unicode = false;
    expect_same_after_a_resize(display);
}
END_TEST

SUITE(redrawing, a_ring_that_lights_and_a_call_that_changes_are_drawn_at_once,
      the_onlookers_moods_are_drawn_at_once, a_change_of_look_is_drawn_at_once)
