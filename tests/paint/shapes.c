#include <math.h>

#include "paint/sheet.h"
#include "support/support.h"

/* A sample is this wide and high in the world, on the display below. */
#define SAMPLE 5

static struct brush
begin(void)
{
    return sheet_begin((struct display){80, 24, ALL_COLOURS, .unicode = true});
}

static bool
is_painted(double x, double y)
{
    return sheet_sample_at((struct point){x, y}) != SHEET_GROUND;
}

static int
painted_height_at(double x)
{
    int height = 0;

    for (int y = SAMPLE / 2; y < 800; y += SAMPLE)
        height += SAMPLE * is_painted(x, y);
    return height;
}

START_TEST(an_oval_has_its_area_and_a_glow_fades_from_its_centre)
{
    paint_oval(begin(), 800, 400, 300, 100, FLAT(0));
    ck_assert_double_eq_tol(sheet_count_painted() * SAMPLE * SAMPLE,
                            M_PI * 300 * 100, 1500);
    ck_assert(is_painted(1090, 400) && !is_painted(800, 510));

    struct brush brush = begin();
    int last = -1;

    paint_glow(brush, 800, 400, 300, 100, 0, 0.5);
    for (int x = 800; x <= 1120; x += 80) {
        int level = red_of(brush_colour_at(brush, (struct point){x, 400}));

        ck_assert_int_gt(level, last);
        last = level;
    }
    ck_assert_int_eq(last, red_of(SHEET_GROUND));
}
END_TEST

START_TEST(a_box_or_a_stroke_is_never_too_thin_to_show)
{
    for (int shift = 0; shift < 20; shift++) {
        double y = 300.3 + shift;

        paint_box(begin(), 400, y, 300, y, FLAT(0));
        ck_assert_int_eq(sheet_count_painted(), 100 / SAMPLE);
        paint_box(brush_in_pixels(begin()), y, y, y, y, FLAT(0));
        ck_assert(sheet_count_painted() == PIXEL_ACROSS * PIXEL_DOWN);
        paint_stroke(begin(), POINTS({100, y}, {900, y + 9 * shift}), 0, 0,
                     FLAT(0));
        for (int x = 112; x < 890; x += SAMPLE)
            HOLDS(painted_height_at(x) > 0, "shift %d: a gap at %d", shift, x);
    }
}
END_TEST

START_TEST(a_stroke_tapers_and_a_leaf_is_pointed_at_both_ends)
{
    paint_stroke(begin(), POINTS({200, 400}, {600, 400}, {1000, 400}), 100, 20,
                 FLAT(0));
    ck_assert_int_eq(painted_height_at(202), 100);
    ck_assert_int_eq(painted_height_at(602), 60);
    ck_assert_int_eq(painted_height_at(998), 20);
    paint_leaf(begin(), (struct point){200, 400}, (struct point){1000, 400},
               100, FLAT(0));
    ck_assert_int_eq(painted_height_at(522), 100);
    ck_assert(painted_height_at(202) <= 20 && painted_height_at(992) <= 20);
}
END_TEST

START_TEST(a_curve_passes_through_its_points_and_bulges_between_them)
{
    paint_curve(begin(),
                POINTS({600, 400}, {800, 600}, {1000, 400}, {800, 200}),
                FLAT(0));
    ck_assert(is_painted(992, 402) && !is_painted(1008, 402));
    ck_assert(is_painted(912, 512) && !is_painted(942, 542));
}
END_TEST

START_TEST(a_shape_with_no_size_paints_next_to_nothing)
{
    const struct point spot = {800, 400};
    struct brush brush = begin();

    paint_oval(brush, spot.x, spot.y, 0, 0, FLAT(0));
    paint_glow(brush, spot.x, spot.y, 0, 0, 0, 1);
    paint_curve(brush, POINTS(spot, spot, spot), FLAT(0));
    paint_stroke(brush, POINTS(spot, spot), 50, 50, FLAT(0));
    paint_leaf(brush, spot, spot, 50, FLAT(0));
    ck_assert_int_eq(sheet_count_painted(), 0);
    paint_pixel_line(brush, spot, spot, 0);
    ck_assert(sheet_count_painted() == PIXEL_ACROSS * PIXEL_DOWN);
}
END_TEST

/* The first and last rows of pixels that are painted in a column of samples. */
static bool
find_run(int x, int *first, int *last)
{
    *first = -1;
    for (int y = 0; y < sheet.height; y += PIXEL_DOWN) {
        if (sheet_sample(x, y) == SHEET_GROUND)
            continue;
        HOLDS(*first < 0 || *last == y / PIXEL_DOWN - 1, "a gap in column %d",
              x);
        *last = y / PIXEL_DOWN;
        if (*first < 0)
            *first = *last;
    }
    return *first >= 0;
}

START_TEST(a_line_of_pixels_is_unbroken_at_any_angle)
{
    const struct point from = {803, 407};

    for (int degrees = 0; degrees < 360; degrees += 7) {
        struct point to = point_towards(from, degrees * M_PI / 180, 300);
        int runs = 0, first, last, first_before = 0, last_before = 0,
            x_before = 0;

        paint_pixel_line(begin(), from, to, 0);
        ck_assert(is_painted(from.x, from.y) && is_painted(to.x, to.y));
        for (int x = 0; x < sheet.width; x += PIXEL_ACROSS) {
            if (!find_run(x, &first, &last))
                continue;
            HOLDS(runs++ == 0 ||
                      (x == x_before + PIXEL_ACROSS &&
                       first <= last_before + 1 && last >= first_before - 1),
                  "%d degrees: a gap before column %d", degrees, x);
            x_before = x;
            first_before = first;
            last_before = last;
        }
    }
}
END_TEST

SUITE(shapes, an_oval_has_its_area_and_a_glow_fades_from_its_centre,
      a_box_or_a_stroke_is_never_too_thin_to_show,
      a_stroke_tapers_and_a_leaf_is_pointed_at_both_ends,
      a_curve_passes_through_its_points_and_bulges_between_them,
      a_shape_with_no_size_paints_next_to_nothing,
      a_line_of_pixels_is_unbroken_at_any_angle)
