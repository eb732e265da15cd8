/* What follows from the land in a scene, and the mark of its fine way. */
#include "play/aim.h"
#include "rules/journey.h"
#include "rules/scene.h"
#include "scenery/gaps.h"
#include "support/support.h"
#include "term/encoder.h"
#include "widgets/backdrop.h"
#include "widgets/fine_mark.h"

static struct canvas canvas;
static struct backdrop backdrop;

static struct tableau
tableau_of(const char *lines, enum fine_way fine_way)
{
    struct tableau tableau = tableau_plain(view_of_station(1), 0);
    struct scene scene;
    struct fault fault;

    HOLDS(scene_parse(sentence("venue wilds\n%s", lines).text, &scene, &fault),
          "%s", fault.text);
    scene.field.fine_way = fine_way;
    tableau_set_field(&tableau, &scene.field);
    return tableau;
}

static void
draw(struct display display, const struct tableau *tableau)
{
    ck_assert(canvas_fit(&canvas, &display));
    backdrop_draw(&backdrop, &canvas, tableau, NULL);
}

/* Counts the stars that lie within a distance of an x. */
static int
stars_near(int x, int reach)
{
    int count = 0;

    for (int i = 0; i < canvas.grid.cols * canvas.grid.rows; i++) {
        struct vec at =
            viewport_cell(&canvas.viewport, i % canvas.grid.cols, 0);
        const struct cell *cell = &canvas.grid.cells[i];

        count += cell->glyph == fine_mark_star(&canvas) &&
                 cell->tag == TAG_PUZZLE &&
                 llabs(at.x - UNITS(x)) <= UNITS(reach);
    }
    return count;
}

START_TEST(only_what_makes_the_fine_way_is_marked_in_every_look)
{
    static const struct display displays[] = {
        {80, 24, ALL_COLOURS, .unicode = true},
        {40, 12, 256, .unicode = true},
        {160, 45, 8, .unicode = true},
        {40, 12, 0, .unicode = false}};
    static const struct {
        int x, reach, stars;
    } marks[FINE_WAYS] = {[FINE_EAR] = {1150, 200, 2},
                          [FINE_RING] = {700, 50, 1},
                          [FINE_ARCH] = {500, 50, 1},
                          [FINE_BANK] = {860, 50, 1},
                          [FINE_FAR_POT] = {1450, 50, 1}};

    for (int i = 0; i < COUNT(displays) * FINE_WAYS; i++) {
        enum fine_way way = i % FINE_WAYS;
        struct tableau tableau =
            tableau_of("arch x 500 y 400\nring x 700 y 600\nturtle x 860\n"
                       "pot x 1150\npot x 1450 earless",
                       way);

        draw(displays[i / FINE_WAYS], &tableau);
        ck_assert_int_eq(stars_near(0, FAR), 0);
        tableau.marks_fine_way = true;
        draw(displays[i / FINE_WAYS], &tableau);
        ck_assert_int_eq(stars_near(0, FAR), marks[way].stars);
        ck_assert_int_eq(stars_near(marks[way].x, marks[way].reach),
                         marks[way].stars);
    }
}
END_TEST

START_TEST(a_call_lights_the_openings_that_it_needs)
{
    static const struct {
        enum lit call;
        enum fine_way way;
        enum lit near, far;
    } cases[] = {{LIT_MOUTH, FINE_FAR_POT, LIT_MOUTH, LIT_MOUTH},
                 {LIT_FINE, FINE_FAR_POT, LIT_NOTHING, LIT_MOUTH},
                 {LIT_FINE, FINE_RING, LIT_MOUTH, LIT_MOUTH},
                 {LIT_FINE, FINE_EAR, LIT_FINE, LIT_FINE}};

    for (int i = 0; i < COUNT(cases); i++) {
        struct tableau tableau =
            tableau_of("pot x 900\npot x 1300\nring x 600 y 500", cases[i].way);

        tableau.lit = cases[i].call;
        ck_assert_int_eq(tableau_body_state(&tableau, 0).lit, cases[i].near);
        ck_assert_int_eq(tableau_body_state(&tableau, 1).lit, cases[i].far);
    }
}
END_TEST

START_TEST(no_arrow_rests_on_water_or_under_a_rock)
{
    const struct tableau lake =
        tableau_of("water x 960 radius 700\ncrag x 1000 height 200 radius 300\n"
                   "pot x 1000 stand 200 height 160 perched",
                   FINE_EAR);
    int sunk = 0, bounced = 0;

    for (int i = 0; i < 1600; i++) {
        struct tableau tableau = lake;
        struct flight flight = flight_throw(
            (struct launch){100 + i % 40 * 15, 500 + i / 40 * 25}, &lake.field);

        tableau_add_arrow(&tableau, &flight, &lake.field, 0);
        sunk += flight.fate == FATE_SUNK;
        if (flight.fate == FATE_SUNK)
            ck_assert_int_eq(tableau.spent_count, 0);
        if (tableau.spent_count == 0 || flight.bounces == 0 ||
            flight_went_in(&flight))
            continue;

        struct point tip = tableau.spent[0].pose.tip;
        double ground =
            gap_ground_height(&lake.field, (struct point){tip.x, WORLD_HEIGHT});

        bounced++;
        HOLDS(tip.y > ground - 20, "at %.0f, %.0f", tip.x, tip.y);
    }
    ck_assert(sunk > 0 && bounced > 0);
}
END_TEST

START_TEST(the_pointer_aims_from_the_hand_on_a_ledge)
{
    struct tableau tableau =
        tableau_of("ledge height 300\npot x 1000", FINE_EAR);
    struct viewport viewport = viewport_fit(160, 45, tableau.framing);
    const struct event event = {
        .type = EVENT_POINT,
        .col = viewport_col(&viewport, HAND_X + 600),
        .row = viewport_row(&viewport, 300 + HAND_Y + 106)};

    ck_assert_int_lt(
        abs(aim_handle(&(struct aim){0}, 0, &event, &viewport, false) - 100),
        15);
}
END_TEST

START_TEST(a_narrow_window_leaves_out_the_far_side_of_water_and_cliffs)
{
    struct tableau bare = tableau_of("pot x 900", FINE_EAR);
    struct tableau land = tableau_of(
        "water x 1100 radius 700\ncrag x 1150 height 100 radius 400\n"
        "pot x 900 stand 100 perched",
        FINE_EAR);

    ck_assert_int_eq(land.framing.play_width, bare.framing.play_width);
}
END_TEST

START_TEST(a_scene_full_of_land_stays_within_its_bytes)
{
    struct tableau tableau = tableau_of(
        "ledge height 340\nwater x 960 radius 700\noverhang x 700 y 560 radius "
        "140\n"
        "crag x 1340 height 300 radius 300\npot x 1200 stand 300 perched",
        FINE_EAR);
    struct display richest;
    struct fault fault;

    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);

    struct encoder *encoder = encoder_open(&richest, &fault);

    HOLDS(encoder != NULL, "%s", fault.text);
    encoder_use_colours(encoder, ALL_COLOURS);
    for (int province = 0; province < PROVINCES; province++) {
        bool is_large = province % 3 == 2;
        struct buffer bytes = {0};

        tableau.view = view_of_station(1 + province * STATIONS / PROVINCES);
        draw((struct display){is_large ? 160 : 80, is_large ? 45 : 24,
                              ALL_COLOURS, .unicode = true},
             &tableau);
        encoder_repaint(encoder);
        encoder_add_changes(encoder, &canvas.grid, &bytes);
        encoder_end_frame(encoder, (struct request_cell){0, 0}, &bytes);
        HOLDS(bytes.length <= (is_large ? 100000U : 35000U),
              "province %d: %zu bytes", province, bytes.length);
        buffer_free(&bytes);
    }
    encoder_close(encoder);
}
END_TEST

SUITE(terrain, only_what_makes_the_fine_way_is_marked_in_every_look,
      a_call_lights_the_openings_that_it_needs,
      no_arrow_rests_on_water_or_under_a_rock,
      the_pointer_aims_from_the_hand_on_a_ledge,
      a_narrow_window_leaves_out_the_far_side_of_water_and_cliffs,
      a_scene_full_of_land_stays_within_its_bytes)
