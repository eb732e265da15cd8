#include "widgets/backdrop.h"

#include "formats/trial_book.h"
#include "painting/painting.h"
#include "rules/journey.h"
#include "rules/rng.h"
#include "support/support.h"
#include "term/charset.h"
#include "term/encoder.h"

#define VIEWS (VENUES * SEASONS * HOURS)
#define PICK(array) (array)[rng_between(&rng, 0, COUNT(array) - 1)]

static struct canvas canvas;
static struct backdrop backdrop;
static struct rng rng = {20};

static void
draw(struct display display, const struct tableau *tableau,
     const struct activity *activity)
{
    HOLDS(canvas_fit(&canvas, &display), "out of memory");
    backdrop_draw(&backdrop, &canvas, tableau, activity);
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
        struct tableau tableau = tableau_plain(practice_view, 1000);
        int above = 0, below = 0;

        draw(displays[form], &tableau, NULL);
        memcpy(empty, canvas.grid.cells, sizeof empty);
        tableau_add_arrow(&tableau, &(struct flight){.fate = FATE_POT},
                          &tableau.field, 0);
        draw(displays[form], &tableau, NULL);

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

static int
any_below(int limit)
{
    return rng_between(&rng, 0, limit - 1);
}

static struct view
nth_view(int number)
{
    return (struct view){(enum venue)(number % VENUES),
                         (enum season)(number / VENUES % SEASONS),
                         (enum hour)(number / VENUES / SEASONS),
                         (uint32_t)rng_next(&rng), number / VENUES % PROVINCES};
}

static struct view
any_view_in(int province)
{
    const int stations = STATIONS / PROVINCES;

    return view_of_station(1 + province * stations + any_below(stations));
}

static struct tableau
tableau_of_trial(int number)
{
    static struct trial trial;
    struct tableau tableau = tableau_plain(practice_view, 1000);

    trial_book_open(number, &trial);
    tableau_set_field(&tableau, &trial.scene.field);
    tableau.view = view_of_field(trial.scene.venue, &tableau.field);
    tableau.mood = MOOD_WATCHING;
    return tableau;
}

static struct display
any_display(int cols, int rows, int colours)
{
    int fineness = any_below(3);

    return (struct display){cols,
                            rows,
                            colours,
                            .unicode = colours >= 256 || any_below(2),
                            .sextants = fineness > 0,
                            .wedges = fineness > 1,
                            .wide_ambiguous = any_below(5) == 0};
}

static struct company
any_company(void)
{
    struct company company = {any_below(3), .podium = {600, 160, 30, 300}};

    if (company.place == COMPANY_ABSENT)
        return (struct company){0};
    company.count = rng_between(
        &rng, 1, company.place == COMPANY_AT_TABLE ? MOST_SEATS : PODIUM_STEPS);
    for (int i = 0; i < company.count; i++)
        company.diners[i] = (struct diner){i, any_below(2), i + 1};
    return company;
}

static void
add_any_arrow(struct tableau *tableau)
{
    static struct trajectory trajectory;
    struct launch launch = {rng_between(&rng, 200, 750),
                            rng_between(&rng, 700, 1450)};

    trajectory_compute(&trajectory, launch, &tableau->field);
    tableau_add_arrow(tableau, &trajectory.end, &tableau->field, any_below(4));
}

/* One thing changes at a time, so that no change can hide behind another. */
static void
change_one_thing(struct tableau *tableau)
{
    /* clang-format off */
    switch (any_below(17)) {
    case 0: *tableau = tableau_of_trial(1 + any_below(TRIALS)); break;
    case 1: tableau->view = nth_view(any_below(VIEWS)); break;
    case 2: tableau->has_title = any_below(3) == 0; break;
    case 3: tableau->framing.close_on_x = any_below(3) ? 0 : 1000; break;
    case 4: tableau->field.wind = rng_between(&rng, -12, 12); break;
    case 5: tableau->field = field_at(&tableau->field, any_below(600)); break;
    case 6: tableau->lit = (enum lit)any_below(LIT_FINE + 1); break;
    case 7: tableau->rock = rng_between(&rng, -12, 12); break;
    case 8: tableau->rocked = any_below(tableau->field.count); break;
    case 9: tableau->threaded ^= 1U << any_below(tableau->field.count); break;
    case 10: tableau->thrower = (enum occupant)(1 + any_below(OCCUPANTS - 1)); break;
    case 11: tableau->costume = costume_of_seat(any_below(MOST_SEATS)); break;
    case 12: tableau->stance = (enum stance)any_below(STANCES); tableau->frame = 0; break;
    case 13: tableau->frame = !tableau->frame; break;
    case 14: tableau->mood = (enum mood)any_below(MOODS); break;
    case 15: tableau->company = any_company(); break;
    default: add_any_arrow(tableau);
    }
    /* clang-format on */
}

/* Some of these are beyond the world, as a wild throw is. */
static struct point
any_point(void)
{
    return (struct point){rng_between(&rng, -200, WORLD_WIDTH + 200),
                          rng_between(&rng, -100, WORLD_HEIGHT + 300)};
}

static struct activity
any_activity(const struct tableau *tableau)
{
    struct activity activity = {.holds_arrow =
                                    stance_holds_arrow(tableau->stance),
                                .hand = {HAND_X - any_below(60), HAND_Y}};

    for (int left = any_below(3); left > 0; left--)
        activity_add_arrow(&activity,
                           (struct pose){any_point(), any_below(628) / 100.0},
                           any_below(MOST_SEATS),
                           (enum arrow_state)any_below(ARROW_OF_ANOTHER + 1));
    for (int left = any_below(3); left > 0; left--)
        activity_add_effect(
            &activity,
            (struct effect){any_point(), any_below(400), any_below(100) / 100.0,
                            (enum effect_kind)any_below(EFFECT_CRANE + 1),
                            1 + any_below(9), INK_GOLD});
    return activity;
}

static void
expect_as_if_afresh(const struct tableau *tableau,
                    const struct activity *activity, int step)
{
    struct canvas fresh = {0};
    struct backdrop unused = {0};
    int cols = canvas.grid.cols;

    HOLDS(canvas_fit(&fresh, &canvas.display), "out of memory");
    backdrop_draw(&unused, &fresh, tableau, activity);
    for (int i = 0; i < cols * canvas.grid.rows; i++)
        HOLDS(memcmp(&fresh.grid.cells[i], &canvas.grid.cells[i],
                     sizeof(struct cell)) == 0,
              "step %d, %d colours: row %d, column %d is stale", step,
              canvas.display.colours, i / cols, i % cols);
    backdrop_free(&unused);
    canvas_free(&fresh);
}

START_TEST(a_picture_never_depends_on_those_before_it)
{
    static const int colours[] = {0, 8, 256, 256, ALL_COLOURS, ALL_COLOURS};
    struct tableau tableau = tableau_of_trial(TRIALS);
    struct display display = {0};

    ck_assert(charset_choose_locale());
    for (int step = 0; step < 600; step++) {
        /* Every other change of display keeps the size. */
        if (step % 40 == 0)
            display = (struct display){.cols = rng_between(&rng, 40, 80),
                                       .rows = rng_between(&rng, 12, 24)};
        if (step % 20 == 0)
            display = any_display(display.cols, display.rows, PICK(colours));
        change_one_thing(&tableau);

        struct activity activity = any_activity(&tableau);

        draw(display, &tableau, &activity);
        expect_as_if_afresh(&tableau, &activity, step);
        canvas_cover(&canvas, 5, 5, 20, 4, INK_PANEL);
    }
}
END_TEST

START_TEST(arrows_in_a_swinging_pot_move_only_when_the_pot_does)
{
    static const struct activity nothing;
    static struct cell before[80 * 24];
    struct tableau tableau = tableau_of_trial(31);
    int moves[2] = {0, 0};

    ck_assert(charset_choose_locale());
    for (int arrows = 0; arrows < COUNT(moves); arrows++) {
        for (int step = 0; step < 120; step++) {
            tableau.field = field_at(&tableau.field, step);
            draw((struct display){80, 24, ALL_COLOURS, .unicode = true},
                 &tableau, &nothing);
            moves[arrows] += step > 0 && memcmp(before, canvas.grid.cells,
                                                sizeof before) != 0;
            memcpy(before, canvas.grid.cells, sizeof before);
        }
        tableau_add_arrow(&tableau, &(struct flight){.fate = FATE_POT},
                          &tableau.field, 0);
    }
    ck_assert_int_gt(moves[0], 0);
    ck_assert_int_eq(moves[1], moves[0]);
}
END_TEST

/* Whatever the painters leave bare, or only tint, shows the undercoat. */
static void
expect_no_undercoat(const struct tableau *tableau)
{
    static const struct activity nothing;
    const struct view *view = &tableau->view;
    struct surface other = {0};

    HOLDS(surface_begin(&other, &canvas.display, canvas.viewport),
          "out of memory");
    for (int i = 0; i < other.width * other.height; i++)
        other.samples[i] = 0xffffff;
    painting_update(&other, tableau, &nothing, PART_VENUE);
    for (int i = 0; i < other.width * other.height; i++)
        HOLDS(other.samples[i] == backdrop.painting.samples[i],
              "venue %d, season %d, hour %d, seed %u at %d x %d: sample %d, %d "
              "is bare",
              view->venue, view->season, view->hour, view->seed,
              other.grid.cols, other.grid.rows, i % other.width,
              i / other.width);
    surface_free(&other);
}

static bool
may_show(const struct display *display, uint32_t glyph)
{
    enum { SEXTANTS = 0x1fb00, WEDGES = 0x1fb3c, END = 0x1fb68 };

    if (display->wide_ambiguous && charset_unambiguous(glyph) != glyph)
        return false;
    return glyph == ' ' || (glyph >= U'▀' && glyph <= U'▟') ||
           (glyph >= SEXTANTS && glyph < WEDGES && display->sextants) ||
           (glyph >= WEDGES && glyph < END && display->wedges);
}

static void
expect_showable(void)
{
    const struct display *display = &canvas.display;

    for (int i = 0; i < display->cols * display->rows; i++) {
        struct cell cell = canvas.grid.cells[i];

        HOLDS(may_show(display, cell.glyph) &&
                  colour_shown(cell.fg, display->colours) == cell.fg &&
                  colour_shown(cell.bg, display->colours) == cell.bg,
              "%x, %06x on %06x", cell.glyph, cell.fg, cell.bg);
    }
}

static const int sizes[][2] = {
    {40, 12},  {80, 24}, {45, 20}, {GRID_MOST_COLS, 12}, {40, GRID_MOST_ROWS},
    {133, 37}, {41, 13}, {60, 60}};

static void
expect_window_filled(struct view view, const int size[2], int colours)
{
    struct tableau tableau = tableau_of_trial(1 + any_below(TRIALS));

    tableau.view = view;
    tableau.has_title = any_below(8) == 0;
    tableau.framing.close_on_x = any_below(4) ? 0 : 600 + any_below(900);
    draw(any_display(size[0], size[1], colours), &tableau, NULL);
    expect_no_undercoat(&tableau);
    expect_showable();
}

START_TEST(every_view_fills_any_window_with_what_it_can_show)
{
    ck_assert(charset_choose_locale());
    for (int i = 0; i < VIEWS; i++)
        expect_window_filled(nth_view(i), sizes[i % COUNT(sizes)],
                             i < VIEWS / 2 ? 256 : ALL_COLOURS);
}
END_TEST

START_TEST(every_province_fills_every_window)
{
    ck_assert(charset_choose_locale());
    for (int province = 0; province < PROVINCES; province++)
        for (int i = 0; i < COUNT(sizes); i++)
            expect_window_filled(any_view_in(province), sizes[i],
                                 (province + i) % 2 ? 256 : ALL_COLOURS);
}
END_TEST

static bool
holds_only_scenery(const struct surface *surface, int col, int row)
{
    int down = surface->fitting.blocks.samples_down;

    for (int y = row * down; y < (row + 1) * down; y++)
        for (int x = col * SAMPLES_ACROSS; x < (col + 1) * SAMPLES_ACROSS; x++)
            if (sample_role(surface->samples[y * surface->width + x]) !=
                ROLE_SCENERY)
                return false;
    return true;
}

static bool
is_grey(colour c)
{
    return red_of(c) == green_of(c) && green_of(c) == blue_of(c);
}

START_TEST(in_ink_the_scenery_is_grey_and_the_things_in_play_are_not)
{
    for (int venue = 0; venue < VENUES; venue++) {
        struct tableau tableau = tableau_plain(
            view_from_seed((enum venue)venue, rng_next(&rng)), 1000);
        int grey = 0, coloured = 0;

        draw(any_display(80, 24, 256), &tableau, NULL);
        for (int i = 0; i < 80 * 24; i++) {
            struct cell cell = canvas.grid.cells[i];

            if (is_grey(cell.bg) && is_grey(cell.fg))
                grey++;
            else if (holds_only_scenery(&backdrop.painting, i % 80, i / 80))
                ck_abort_msg("venue %d, cell %d: %06x on %06x", venue, i,
                             cell.fg, cell.bg);
            else
                coloured++;
        }
        HOLDS(coloured > 20 && grey > 3 * coloured,
              "venue %d: %d grey, %d coloured", venue, grey, coloured);
    }
}
END_TEST

/* Counts the cells that a player would see change. */
static int
count_differences(struct view a, struct view b, int colours)
{
    enum { COLS = 60, ROWS = 18, VISIBLE = 3 * 8 * 8 };
    const struct display display = {COLS, ROWS, colours, .unicode = true};
    struct tableau tableau = tableau_plain(a, 1000);
    colour before[COLS * ROWS];
    int count = 0;

    draw(display, &tableau, NULL);
    for (int i = 0; i < COLS * ROWS; i++)
        before[i] = block_mean_colour(&canvas.grid.cells[i]);
    tableau.view = b;
    draw(display, &tableau, NULL);
    for (int i = 0; i < COLS * ROWS; i++)
        count +=
            colour_distance(before[i],
                            block_mean_colour(&canvas.grid.cells[i])) > VISIBLE;
    return count;
}

START_TEST(each_seed_season_and_hour_gives_a_venue_another_look)
{
    for (int venue = 0; venue < VENUES; venue++) {
        const struct view view = {(enum venue)venue, SEASON_SUMMER, HOUR_DAY,
                                  .seed = 1};
        struct view others[] = {view, view, view};

        others[0].seed = 2;
        others[1].season = SEASON_WINTER;
        others[2].hour = HOUR_NIGHT;
        for (int i = 0; i < COUNT(others); i++)
            HOLDS(count_differences(view, others[i], ALL_COLOURS) >= 10,
                  "venue %d looks the same after change %d", venue, i);
    }
}
END_TEST

START_TEST(no_two_provinces_look_alike)
{
    for (int province = 0; province < PROVINCES; province++) {
        struct view view = {VENUE_WILDS, SEASON_SUMMER, HOUR_DAY, 1, province},
                    other = view;

        for (other.province = 0; other.province < province; other.province++)
            HOLDS(count_differences(view, other, ALL_COLOURS) >= 400 &&
                      count_differences(view, other, 256) >= 150,
                  "provinces %d and %d", province, other.province);
    }
}
END_TEST

START_TEST(each_station_of_a_stage_has_a_new_view)
{
    for (int province = 0; province < PROVINCES; province++) {
        int first =
            1 + (province * STAGES_A_PROVINCE + province) * STATIONS_A_STAGE;

        for (int at = first + 1; at < first + STATIONS_A_STAGE; at++)
            HOLDS(count_differences(view_of_station(at - 1),
                                    view_of_station(at), ALL_COLOURS) >= 200,
                  "station %d looks like the one before", at);
    }
}
END_TEST

START_TEST(a_stage_goes_from_dawn_to_night_through_every_vantage)
{
    for (int stage = 1; stage <= STAGES; stage++) {
        int first = 1 + (stage - 1) * STATIONS_A_STAGE, time = -1;
        unsigned vantages = 0, landmarks = 0;

        for (int at = first; at < first + STATIONS_A_STAGE; at++) {
            struct view view = view_of_station(at);

            HOLDS(view.province == journey_province(stage) &&
                      (int)view.hour * MOMENTS + view_moment(&view) == ++time,
                  "station %d", at);
            vantages |= 1U << view_vantage(&view);
            landmarks |= 1U << view_landmark(&view);
        }
        HOLDS(vantages == (1U << VANTAGES) - 1 &&
                  landmarks == (1U << LANDMARKS) - 1,
              "stage %d", stage);
    }
}
END_TEST

START_TEST(a_field_with_water_is_never_in_a_dry_province)
{
    const unsigned all = (1U << PROVINCES) - 1,
                   dry = 1U << PROVINCE_DUNHUANG | 1U << PROVINCE_STEPPE;
    unsigned without = 0, with = 0;

    for (int x = 800; x < 1000; x++) {
        struct field field = field_with_pot(x);

        without |= 1U << view_of_field(VENUE_WILDS, &field).province;
        field_add(&field, (struct body){.kind = BODY_WATER});
        with |= 1U << view_of_field(VENUE_WILDS, &field).province;
    }
    ck_assert_uint_eq(without, all);
    ck_assert_uint_eq(with, all & ~dry);
}
END_TEST

START_TEST(each_province_has_its_own_skyline_in_lines)
{
    enum { COLS = 80, ROWS = 24 };
    static uint32_t glyphs[PROVINCES][COLS * ROWS];
    struct tableau tableau = tableau_plain(view_of_station(1), 1000);

    for (int province = 0; province < PROVINCES; province++) {
        tableau.view.province = province;
        draw((struct display){COLS, ROWS, 0, .unicode = false}, &tableau, NULL);
        for (int i = 0; i < COLS * ROWS; i++)
            glyphs[province][i] = canvas.grid.cells[i].glyph;
        for (int other = 0; other < province; other++) {
            int count = 0;

            for (int i = 0; i < COLS * ROWS; i++)
                count += glyphs[province][i] != glyphs[other][i];
            HOLDS(count >= 30, "provinces %d and %d: %d", province, other,
                  count);
        }
    }
}
END_TEST

static void
expect_bytes_within(struct encoder *encoder, struct display display,
                    const struct tableau *tableau, size_t most)
{
    const struct view *view = &tableau->view;
    struct buffer bytes = {0};

    draw(display, tableau, NULL);
    encoder_repaint(encoder);
    encoder_add_changes(encoder, &canvas.grid, &bytes);
    encoder_end_frame(encoder, (struct request_cell){0, 0}, &bytes);
    HOLDS(bytes.length > most / 10 && bytes.length <= most,
          "venue %d, season %d, hour %d, seed %u at %d x %d: %zu bytes",
          view->venue, view->season, view->hour, view->seed, display.cols,
          display.rows, bytes.length);
    buffer_free(&bytes);
}

START_TEST(a_scene_stays_within_its_bytes)
{
    struct display richest;
    struct fault fault;

    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);

    struct encoder *encoder = encoder_open(&richest, &fault);

    HOLDS(encoder != NULL, "%s", fault.text);
    ck_assert_int_eq(encoder_use_colours(encoder, ALL_COLOURS), ALL_COLOURS);
    for (int number = 1; number <= TRIALS; number++) {
        struct tableau tableau = tableau_of_trial(number);

        expect_bytes_within(encoder, any_display(80, 24, ALL_COLOURS), &tableau,
                            35000);
        if (number % 3 == 0)
            expect_bytes_within(encoder, any_display(160, 45, ALL_COLOURS),
                                &tableau, 100000);
    }
    for (int i = 0; i < 4 * PROVINCES; i++) {
        struct tableau tableau =
            tableau_plain(any_view_in(i % PROVINCES), 1000);

        expect_bytes_within(encoder, any_display(80, 24, ALL_COLOURS), &tableau,
                            35000);
        if (i < PROVINCES)
            expect_bytes_within(encoder, any_display(160, 45, ALL_COLOURS),
                                &tableau, 100000);
    }
    encoder_close(encoder);
}
END_TEST

SUITE(backdrop, a_picture_never_depends_on_those_before_it,
      arrows_in_a_swinging_pot_move_only_when_the_pot_does,
      every_view_fills_any_window_with_what_it_can_show,
      every_province_fills_every_window,
      an_arrow_sinks_behind_the_front_of_the_pot,
      in_ink_the_scenery_is_grey_and_the_things_in_play_are_not,
      each_seed_season_and_hour_gives_a_venue_another_look,
      no_two_provinces_look_alike, each_station_of_a_stage_has_a_new_view,
      a_stage_goes_from_dawn_to_night_through_every_vantage,
      a_field_with_water_is_never_in_a_dry_province,
      each_province_has_its_own_skyline_in_lines,
      a_scene_stays_within_its_bytes)
