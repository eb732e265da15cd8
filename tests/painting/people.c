/* The painted people: who wears what, how they move, and where they stand. */
#include "painting/people/people.h"
#include "formats/record_text.h"
#include "formats/trial_book.h"
#include "paint/sheet.h"
#include "painting/people/figure.h"
#include "scenery/players.h"
#include "screens/banquet/reveal.h"
#include "support/sitting.h"
#include "support/support.h"
#include "widgets/ladder.h"

#define ON_TABLEAU (ui.backdrop.tableau)
/* Two outlines must differ by six quadrants of 8 samples, at 80 x 24. */
#define LEAST_DIFFERENCE 48
#define MOST_COSTUMES 16
#define MOST_SHEET_SAMPLES (80 * 24 * MOST_SAMPLES)

static const struct display windows[] = {
    {80, 24, ALL_COLOURS, .unicode = true},
    {80, 20, ALL_COLOURS, .unicode = true, .sextants = true},
    {45, 20, 256, .unicode = true},
    {40, 12, ALL_COLOURS, .unicode = true},
    {160, 45, ALL_COLOURS, .unicode = true, .sextants = true}};

static void
trace_outline(const struct costume *costume, bool *covered)
{
    struct tableau tableau = {.view = practice_view, .costume = costume};

    sheet_begin(windows[0]);

    struct easel easel = easel_for(&sheet, &tableau);

    people_paint(&easel);
    for (int i = 0; i < sheet.width * sheet.height; i++)
        covered[i] = sample_role(sheet.samples[i]) == ROLE_COLOURED;
}

static void
check_outlines_differ(const struct costume *const *costumes, int count)
{
    static bool outlines[MOST_COSTUMES][MOST_SHEET_SAMPLES];

    for (int a = 0; a < count; a++) {
        trace_outline(costumes[a], outlines[a]);
        for (int b = 0; b < a; b++) {
            int different = 0;

            for (int i = 0; i < MOST_SHEET_SAMPLES; i++)
                different += outlines[a][i] != outlines[b][i];
            HOLDS(different >= LEAST_DIFFERENCE, "%d and %d differ by %d", a, b,
                  different);
        }
    }
}

START_TEST(every_opponent_and_rival_has_an_outline_of_their_own)
{
    const struct costume *costumes[MOST_COSTUMES];
    static struct trial trial;
    int count = 0;

    for (int kind = OCCUPANT_NOVICE; kind <= OCCUPANT_OWNER; kind++)
        costumes[count++] = costume_of_occupant((enum occupant)kind);
    for (int number = 1; number <= TRIALS; number++) {
        trial_book_open(number, &trial);
        if (trial.rival.look != OCCUPANT_NOBODY)
            costumes[count++] =
                costume_of_rival(trial.rival.name, trial.rival.look);
    }
    ck_assert_int_eq(count, 12);
    check_outlines_differ(costumes, count);
}
END_TEST

START_TEST(every_seat_of_a_banquet_has_a_hat_of_its_own)
{
    for (int a = 0; a < MOST_SEATS; a++)
        for (int b = 0; b < a; b++)
            ck_assert_int_ne(costume_of_seat(a)->hat, costume_of_seat(b)->hat);
}
END_TEST

START_TEST(the_menu_shows_the_opponent_who_is_chosen)
{
    fresh_home();
    sitting_start(PAINTED, "");
    sitting_go((struct route){.screen = SCREEN_OPPONENTS});
    for (int kind = OCCUPANT_NOVICE; kind <= OCCUPANT_FRIEND; kind++) {
        ck_assert_int_eq(ON_TABLEAU.thrower, kind);
        sitting_press(KEY_CODE_DOWN);
    }
    ck_assert_int_eq(ON_TABLEAU.thrower, OCCUPANT_GHOST);
    sitting_press(KEY_CODE_DOWN);
    ck_assert_int_eq(ON_TABLEAU.thrower, OCCUPANT_OWNER);
}
END_TEST

static const struct costume *last_stranger;

static void
note_stranger(void)
{
    if (ON_TABLEAU.costume != costume_of_occupant(OCCUPANT_OWNER))
        last_stranger = ON_TABLEAU.costume;
}

START_TEST(a_trials_rival_throws_in_their_own_costume)
{
    fresh_home();
    sitting_start(
        PAINTED,
        sentence("trial %s", source_path("trials/36.trial").text).text);
    sitting_on_frame = note_stranger;
    sitting_settle();
    sitting_throw((struct launch){450, 1100});
    ck_assert_ptr_nonnull(last_stranger);
    ck_assert_int_eq(last_stranger->hat, HAT_OFFICIALS);
}
END_TEST

static unsigned frames_seen[STANCES];
static int last_drawing_frame, changes_within_frames;

/* Counts the painting's cells that have changed since the last call. */
static int
cells_changed(void)
{
    static struct cell before[80 * 24];
    const struct grid *grid = &ui.backdrop.painting.grid;
    int changed = 0;

    for (int i = 0; i < COUNT(before); i++) {
        changed += before[i].glyph != grid->cells[i].glyph ||
                   before[i].fg != grid->cells[i].fg ||
                   before[i].bg != grid->cells[i].bg;
        before[i] = grid->cells[i];
    }
    return changed;
}

static void
note_frame(void)
{
    frames_seen[stance_holds_arrow(ON_TABLEAU.stance) ? STANCE_DRAWN
                                                      : ON_TABLEAU.stance] |=
        1U << ON_TABLEAU.frame;
}

START_TEST(a_throw_shows_every_frame_from_the_draw_to_the_reaction)
{
    fresh_home();
    sitting_start(PAINTED, "classic");
    sitting_on_frame = note_frame;
    sitting_charge((struct launch){450, FULL_POWER});
    ck_assert_int_eq(ON_TABLEAU.frame, DRAWING_FRAMES - 1);
    sitting_release();
    sitting_settle();
    ck_assert_uint_eq(frames_seen[STANCE_DRAWN], (1U << DRAWING_FRAMES) - 1);
    ck_assert_uint_eq(frames_seen[STANCE_FOLLOWING_THROUGH],
                      (1U << FOLLOWING_FRAMES) - 1);
    ck_assert_uint_eq(frames_seen[STANCE_DOWNCAST],
                      (1U << REACTING_FRAMES) - 1);
}
END_TEST

static void
note_changes(void)
{
    int changed = cells_changed();

    ck_assert_int_ge(ON_TABLEAU.frame, last_drawing_frame);
    if (ON_TABLEAU.frame == last_drawing_frame)
        changes_within_frames += changed;
    last_drawing_frame = ON_TABLEAU.frame;
}

START_TEST(drawing_back_changes_the_painting_only_from_frame_to_frame)
{
    fresh_home();
    sitting_start(PAINTED, "classic");
    cells_changed();
    sitting_on_frame = note_changes;
    sitting_charge((struct launch){450, FULL_POWER});
    ck_assert_int_eq(last_drawing_frame, DRAWING_FRAMES - 1);
    ck_assert_int_eq(changes_within_frames, 0);
}
END_TEST

static bool
looks_like_skin(colour c)
{
    return red_of(c) > 0xc8 && green_of(c) > 0x90 && green_of(c) < 0xb8 &&
           blue_of(c) > 0x70 && blue_of(c) < 0x98;
}

static void
check_hand_shows(struct display window)
{
    struct tableau tableau = {.view = practice_view};
    struct canvas canvas = {0};
    struct backdrop backdrop = {0};

    ck_assert(canvas_fit(&canvas, &window));
    for (int angle = 0; angle <= RIGHT_ANGLE_TENTHS; angle += 50) {
        struct activity activity = {true, .hand = {HAND_X, HAND_Y}};
        int skin = 0;

        activity_add_arrow(&activity, pose_in_hand(angle, &tableau.field), 0,
                           ARROW_LIVE);
        backdrop_draw(&backdrop, &canvas, &tableau, &activity);
        for (int i = 0; i < 9; i++) {
            const struct cell *cell =
                grid_at(&canvas.grid,
                        viewport_col(&canvas.viewport, HAND_X) + i % 3 - 1,
                        viewport_row(&canvas.viewport, HAND_Y) + i / 3 - 1);

            skin += looks_like_skin(cell->fg) || looks_like_skin(cell->bg);
        }
        HOLDS(skin > 0, "no hand at %d tenths of a degree", angle);
    }
    backdrop_free(&backdrop);
    canvas_free(&canvas);
}

START_TEST(the_hand_shows_on_the_arrow_at_every_angle)
{
    for (int i = 0; i < COUNT(windows); i++)
        check_hand_shows(windows[i]);
}
END_TEST

/* Later seats hit more often, so the last seat wins. */
static struct record
watch_banquet(struct display window, int seats)
{
    struct home home = fresh_home();
    struct record record = new_record(MODE_BANQUET, SOME_DAY - 1, &home);
    struct path path = path_in(fresh_folder().text, "game.touhu");
    char text[RECORD_TEXT_SIZE];

    for (int seat = 1; seat < seats; seat++) {
        record_add_seat(&record, OCCUPANT_COMPANION);
        snprintf(record.seat[seat].name, NAME_SIZE, "Guest%d", seat);
    }
    for (int arrow = 0; arrow < ARROWS; arrow++)
        for (int seat = 0; seat < seats; seat++)
            play_arrows(&record, arrow < seat ? "O" : "x");
    ck_assert_uint_gt(record_format(&record, text), 0);
    write_text(path.text, text);
    sitting_start(window, sentence("replay %s", path.text).text);
    return record;
}

/* The face is 40 units high, under a temple at 320, and leans either way. */
static void
check_face_is_in_sight(void)
{
    const struct viewport *viewport = &ui.canvas.viewport;

    for (int row = viewport_row(viewport, 340);
         row <= viewport_row(viewport, 280); row++)
        for (int col = viewport_col(viewport, THROWER_X - 20);
             col <= viewport_col(viewport, THROWER_X + 70); col++)
            HOLDS(!canvas_is_covered(&ui.canvas, col, row),
                  "%d, %d is covered:\n%.3000s", col, row, sitting_text());
}

static void
check_standings(struct display window)
{
    struct record record = watch_banquet(window, MOST_SEATS);
    struct match match;

    record_replay(&record, &match);
    ladder_draw(&ui.canvas, &record, &match, 1, false,
                (struct sentence[MOST_SEATS]){{""}});
    CONTAINS(sitting_text(), "Guest7");
    CONTAINS(sitting_text(), "Guest1");
    check_face_is_in_sight();
}

START_TEST(a_banquets_replay_dresses_each_seat)
{
    watch_banquet(PAINTED, 3);
    for (int seat = 0; seat < 3; seat++) {
        ck_assert_ptr_eq(ON_TABLEAU.costume, costume_of_seat(seat));
        sitting_press(KEY_CODE_RIGHT);
    }
}
END_TEST

START_TEST(the_standings_keep_off_the_throwers_face)
{
    for (int i = 0; i < COUNT(windows); i++)
        check_standings(windows[i]);
}
END_TEST

static void
check_flying_names(struct display window)
{
    static struct driver driver;
    struct field field = field_with_pot(1000);
    struct home home = fresh_home();
    struct record record = new_record(MODE_BANQUET, SOME_DAY, &home);

    sitting_start(window, "classic");
    driver.turn.tableau.field = field;
    for (int seat = 1; seat < MOST_SEATS; seat++) {
        record_add_seat(&record, OCCUPANT_COMPANION);
        remote_arrow_launch(&driver.remote[seat],
                            (struct attempt){.launch = {100 * seat, 1200}},
                            &field, 0);
    }
    for (int step = 0; step < 20; step++) {
        for (int seat = 1; seat < MOST_SEATS; seat++)
            remote_arrow_advance(&driver.remote[seat], seat, &driver.turn,
                                 step_time(0, step));
        reveal_draw_names(&driver, &record, &ui.canvas);
        check_face_is_in_sight();
    }
    CONTAINS(sitting_text(), "Player");
}

START_TEST(the_names_on_flying_arrows_keep_off_the_throwers_face)
{
    for (int i = 0; i < COUNT(windows); i++)
        check_flying_names(windows[i]);
}
END_TEST

static void
check_podium(struct display window)
{
    const struct company *company = &ON_TABLEAU.company;

    watch_banquet(window, 4);
    sitting_press(KEY_CODE_ESCAPE);
    if (window.rows == LEAST_ROWS) {
        ck_assert_int_eq(company->place, COMPANY_ABSENT);
        return;
    }
    ck_assert_int_eq(company->place, COMPANY_ON_PODIUM);
    ck_assert_int_eq(company->count, PODIUM_STEPS);
    for (int i = 0; i < PODIUM_STEPS; i++) {
        ck_assert_int_eq(company->diners[i].seat, 3 - i);
        ck_assert_int_eq(company->diners[i].place, i + 1);
    }
    for (int row = 0; row < ui.canvas.viewport.floor_row; row++)
        for (int col = 0; col < ui.canvas.grid.cols; col++) {
            const struct surface *painting = &ui.backdrop.painting;
            int y = row * painting->fitting.blocks.samples_down;

            HOLDS(!canvas_is_covered(&ui.canvas, col, row) ||
                      painting->layers[row * ui.canvas.grid.cols + col] ==
                          LAYER_VENUE ||
                      sample_role(painting->samples[y * painting->width +
                                                    col * SAMPLES_ACROSS]) !=
                          ROLE_COLOURED,
                  "the scores hide a figure at %d, %d", col, row);
        }
    CONTAINS(sitting_text(), "1 Guest3");
}

START_TEST(the_first_three_stand_on_the_podium_over_their_names)
{
    for (int i = 0; i < COUNT(windows); i++)
        check_podium(windows[i]);
}
END_TEST

START_TEST(computer_players_sit_at_the_table_with_their_cups_raised)
{
    const struct company *company = &ON_TABLEAU.company;

    fresh_home();
    fresh_shared_folder();
    sitting_start(PAINTED, "banquet Cup");
    sitting_type("cc");
    sitting_wait(SECONDS(1));
    ck_assert_ptr_eq(ON_TABLEAU.costume, costume_of_seat(0));
    ck_assert_int_eq(company->place, COMPANY_AT_TABLE);
    ck_assert_int_eq(company->count, 2);
    ck_assert_int_eq(company->diners[1].seat, 2);
    ck_assert(company->diners[1].is_ready);
    sitting_end();
}
END_TEST

SUITE(people, every_opponent_and_rival_has_an_outline_of_their_own,
      every_seat_of_a_banquet_has_a_hat_of_its_own,
      the_menu_shows_the_opponent_who_is_chosen,
      a_trials_rival_throws_in_their_own_costume,
      a_throw_shows_every_frame_from_the_draw_to_the_reaction,
      drawing_back_changes_the_painting_only_from_frame_to_frame,
      the_hand_shows_on_the_arrow_at_every_angle,
      a_banquets_replay_dresses_each_seat,
      the_standings_keep_off_the_throwers_face,
      the_names_on_flying_arrows_keep_off_the_throwers_face,
      the_first_three_stand_on_the_podium_over_their_names,
      computer_players_sit_at_the_table_with_their_cups_raised)
