#include <math.h>

#include "paint/sheet.h"
#include "support/support.h"

/* On this display a sample is 5 x 5 units of the world. */
static struct brush
begin(void)
{
    return sheet_begin((struct display){80, 24, ALL_COLOURS, .unicode = true});
}

static sample
at(double x, double y)
{
    return sheet_sample_at((struct point){x, y});
}

static void
paint_square(struct brush brush, double x, double y, double side,
             const struct fill *fill)
{
    paint_polygon(
        brush,
        POINTS({x, y}, {x + side, y}, {x + side, y + side}, {x, y + side}),
        fill);
}

START_TEST(a_brush_is_moved_turned_and_mirrored_about_its_own_origin)
{
    struct brush brush = brush_scaled(
        brush_turned(brush_at(begin(), 800, 400), M_PI / 2), -2, 1);
    struct point back = brush_from_samples(
        &brush, brush_to_samples(&brush, (struct point){7, -9}));

    paint_square(brush, 0, 0, 50, FLAT(0x112233));
    ck_assert_int_eq(sheet_count_painted(), 200);
    ck_assert(at(752, 302) == 0x112233 && at(798, 398) == 0x112233);
    ck_assert_uint_eq(brush_colour_at(brush, (struct point){25, 25}), 0x112233);
    ck_assert(fabs(back.x - 7) < 1e-6 && fabs(back.y + 9) < 1e-6);
}
END_TEST

START_TEST(shapes_that_share_an_edge_leave_no_gap_and_never_overlap)
{
    const struct point a = {103, 98}, b = {699, 131}, c = {641, 602},
                       d = {88, 555};
    const struct fill *veil = FLAT(see_through(0, 0.5));
    struct brush brush = begin();

    /* This goes round twice. */
    paint_polygon(brush, POINTS(a, b, c, d, a, b, c, d), veil);

    int whole = sheet_count_painted();
    sample veiled = at(400, 200);

    ck_assert_int_le(abs(red_of(veiled) - red_of(SHEET_GROUND) / 2), 1);
    brush = begin();
    paint_polygon(brush, POINTS(a, b, c), veil);
    paint_polygon(brush, POINTS(a, d, c), veil);
    for (int i = 0; i < sheet.width * sheet.height; i++)
        whole -= sheet.samples[i] == veiled;
    ck_assert_int_eq(whole, 0);
}
END_TEST

START_TEST(paint_beyond_the_edges_is_clipped)
{
    struct brush brush = begin();

    paint_square(brush, -500, 300, 400, FLAT(0));
    paint_square(brush, 300, 1e12, 400, FLAT(0));
    paint_polygon(brush, POINTS({0, 0}, {900, 700}), FLAT(0));
    ck_assert_int_eq(sheet_count_painted(), 0);
    paint_square(brush, -1e12, -1e12, 2e12, FLAT(7));
    ck_assert(sheet_count_painted() == sheet.width * sheet.height);
    ck_assert_uint_eq(brush_colour_at(brush, (struct point){1e12, -1e12}), 7);
}
END_TEST

static colour
shade_by_place(const void *context, struct point place, colour under)
{
    return place.x < *(const double *)context ? under / 2 : 0xffffff;
}

START_TEST(fills_are_laid_out_in_the_brushs_own_units)
{
    struct brush brush = brush_at(begin(), 500, 300);
    const double edge = 350;

    paint_square(brush, -200, 0, 200, ACROSS(-150, -50, 0, 0xff0000, 0x0000ff));
    ck_assert(at(320, 400) == 0 && at(480, 400) == 0x0000ff);
    ck_assert_int_gt(red_of(at(402, 400)), 0xe0);
    paint_square(brush, 0, 0, 200, OUTWARDS(100, 100, 100, 40, 0xff, 0));
    ck_assert(at(602, 402) > 0xe0 && at(602, 452) == 0);
    ck_assert_int_le(abs(blue_of(at(652, 402)) - 0x78), 4);
    paint_square(brush, 300, 0, 100, SHADED(shade_by_place, &edge));
    ck_assert(at(848, 350) == SHEET_GROUND / 2 && at(852, 350) == 0xffffff);
}
END_TEST

START_TEST(only_thick_paint_gives_its_role_and_a_pot_can_hide_it)
{
    struct brush pot = brush_as(begin(), ROLE_POT),
                 arrow = brush_as(pot, ROLE_ARROW);

    paint_square(pot, 0, 0, 100, FLAT(see_through(0, 0.4)));
    ck_assert_int_eq(sample_role(at(50, 50)), ROLE_SCENERY);
    paint_square(pot, 0, 0, 100, FLAT(see_through(0, 0.6)));
    ck_assert_int_eq(sample_role(at(50, 50)), ROLE_POT);
    arrow.behind_pot = true;
    paint_square(arrow, 0, 0, 200, FLAT(0));
    ck_assert_int_eq(sample_role(at(50, 50)), ROLE_POT);
    ck_assert_int_eq(sample_role(at(150, 50)), ROLE_ARROW);
}
END_TEST

START_TEST(a_brush_in_pixels_paints_only_whole_ones)
{
    paint_polygon(brush_in_pixels(begin()),
                  POINTS({103, 98}, {699, 131}, {341, 602}), FLAT(0));
    ck_assert_int_gt(sheet_count_painted(), 0);
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            HOLDS(sheet_sample(x, y) ==
                      sheet_sample(x - x % PIXEL_ACROSS, y - y % PIXEL_DOWN),
                  "%d, %d differs from its pixel", x, y);
}
END_TEST

SUITE(brush, a_brush_is_moved_turned_and_mirrored_about_its_own_origin,
      shapes_that_share_an_edge_leave_no_gap_and_never_overlap,
      paint_beyond_the_edges_is_clipped,
      fills_are_laid_out_in_the_brushs_own_units,
      only_thick_paint_gives_its_role_and_a_pot_can_hide_it,
      a_brush_in_pixels_paints_only_whole_ones)
