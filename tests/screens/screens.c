/* Whole screens on the made-up clock. How they look is in tests/pictures. */
#include "formats/record_text.h"
#include "support/sitting.h"
#include "support/support.h"

#define A_MISS ((struct launch){450, 604})

/* In some layouts an arrow springs back, and is thrown again. */
static void
miss_every_arrow(void)
{
    CONTAINS(sitting_text(), "Arrow 1/12");
    while (strstr(sitting_text(), "Total") == NULL)
        sitting_throw(A_MISS);
}

START_TEST(playing_again_keeps_any_layout_that_was_not_random)
{
    static const char *const cases[][2] = {{"daily", "Practice"},
                                           {"match --seed 7", "Match 7 "}};

    for (int i = 0; i < COUNT(cases); i++) {
        fresh_home();
        sitting_start(IN_LINES, cases[i][0]);
        miss_every_arrow();
        for (int again = 0; again < 2; again++) {
            sitting_press('\r');
            miss_every_arrow();
            CONTAINS(sitting_text(), cases[i][1]);
        }
    }
    sitting_start(IN_LINES, "match");
    miss_every_arrow();

    struct sentence title = sentence("%.16s", strstr(sitting_text(), "Match "));

    sitting_press('\r');
    miss_every_arrow();
    LACKS(sitting_text(), title.text);
}
END_TEST

START_TEST(the_keyboard_may_hold_any_of_several_seats)
{
    static const enum occupant table[] = {OCCUPANT_NOVICE, OCCUPANT_MASTER,
                                          OCCUPANT_OWNER, OCCUPANT_NOVICE};
    struct home home = fresh_home();
    struct saved_game game = {.record =
                                  new_record(MODE_MATCH, SOME_DAY, &home)};

    game.record.seats = 0;
    for (int seat = 0; seat < COUNT(table); seat++)
        record_add_seat(&game.record, table[seat]);
    sitting_start(IN_LINES, "");
    sitting_go((struct route){SCREEN_MATCH, .game = &game});
    CONTAINS(sitting_text(), "▸Novice 0");
    /* No format holds four seats yet, and nothing half right is written. */
    sitting_settle();
    CONTAINS(sitting_text(), "Cannot save: a record has no room");
    ck_assert_int_eq(count_files(home.path), 0);

    for (int arrow = 0; arrow < ARROWS; arrow++) {
        CONTAINS(sitting_text(), sentence("Arrow %d/12", arrow + 1).text);
        if (arrow == 1)
            CONTAINS(sitting_text(), "Score 10 ");
        sitting_throw(seed_7_throw(arrow, CALL_PLAIN, FATE_POT));
    }
    CONTAINS(sitting_text(), "Novice       Master       You          Novice");
    CONTAINS(sitting_text(), "12/12   105");
}
END_TEST

static bool
can_show(const struct display *display, colour c)
{
    return display->colours >= 256 ? colour_shown(c, display->colours) == c
                                   : (int)c < GREATER(display->colours, 1);
}

static void
expect_showable(const struct display *display)
{
    const struct grid *grid = &ui.canvas.grid;

    for (int i = 0; i < grid->cols * grid->rows; i++) {
        struct cell cell = grid->cells[i];
        bool covered = cell.glyph == GLYPH_COVERED && i % grid->cols > 0 &&
                       grid->cells[i - 1].glyph > 0x2e80;

        HOLDS(covered || (cell.glyph >= ' ' &&
                          (display->unicode || cell.glyph < 0x7f)),
              "glyph %x", cell.glyph);
        HOLDS(can_show(display, cell.bg) && can_show(display, cell.fg),
              "%06x on %06x with %d colours", cell.fg, cell.bg,
              display->colours);
    }
}

START_TEST(random_play_draws_only_what_the_terminal_can_show)
{
    static const char *const starts[] = {"", "guest", "trials", "trial 30"};
    struct rng rng = {9};

    setenv("SSH_ORIGINAL_COMMAND", "daily", 1);
    for (int form = 0; form < 24; form++) {
        struct display display = IN_LINES;

        display.colours =
            (int[]){0, 8, form / 6 % 2 ? 256 : ALL_COLOURS}[form % 3];
        display.unicode = form / 3 % 2;
        if (!display.unicode)
            display.colours = LESSER(display.colours, 8);
        fresh_home();
        sitting_start(display, starts[form / 6]);
        for (int i = 0; i < 1200; i++) {
            if (i % 40 == 0) {
                display.cols = rng_between(&rng, 30, 120);
                display.rows = rng_between(&rng, 9, 40);
                ui_fit(&ui, &display);
            }
            sitting_play_at_random(&rng);
            expect_showable(&display);
        }
    }
}
END_TEST

START_TEST(a_game_begun_under_rules_1_is_finished_under_them)
{
    for (int mode = MODE_MATCH; mode <= MODE_DAILY; mode++) {
        struct home home = fresh_home();
        struct saved_game game =
            save_game(&home, (enum mode)mode, SOME_DAY, "OOOOOOOOOOO");
        struct layout layout = first_layout(game.record.seed);
        struct match match;
        struct fault fault;

        sitting_start(IN_LINES, modes[mode].word);
        if (mode == MODE_MATCH)
            sitting_press('\r');
        sitting_wait(SECONDS(1));
        sitting_throw(attempt_for(&layout.fields[ARROWS - 1], &rules1.meter,
                                  CALL_PLAIN, FATE_POT)
                          .launch);
        ck_assert(record_file_load(path_in(home.path, game.file).text,
                                   &game.record, &match, &fault));
        ck_assert(match.rules == &rules1 && match.tally[0].hits == ARROWS);
    }
}
END_TEST

SUITE(screens, a_game_begun_under_rules_1_is_finished_under_them,
      playing_again_keeps_any_layout_that_was_not_random,
      the_keyboard_may_hold_any_of_several_seats,
      random_play_draws_only_what_the_terminal_can_show)
