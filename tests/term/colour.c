#include "term/colour.h"

#include "support/support.h"
#include "term/grid.h"

START_TEST(contrast_is_as_wcag_gives_it)
{
    ck_assert_double_eq_tol(colour_contrast(0x000000, 0xffffff), 21, 0.01);
    ck_assert_double_eq_tol(colour_contrast(0xffffff, 0x767676), 4.54, 0.01);
    ck_assert_double_eq_tol(colour_contrast(0xff0000, 0xffffff), 4.00, 0.01);
    ck_assert_double_eq_tol(colour_contrast(0x0000ff, 0xffffff), 8.59, 0.01);
}
END_TEST

START_TEST(a_mix_keeps_each_byte_apart_and_stops_at_its_ends)
{
    ck_assert_uint_eq(colour_mix(0x00ff00ff, 0xff00ff00, 0.25), 0x40bf40bf);
    ck_assert_uint_eq(colour_blend(0xffffffff, 0xffffffff, 77), 0xffffffff);
    ck_assert_uint_eq(colour_mix(0x123456, 0xabcdef, -3), 0x123456);
    ck_assert_uint_eq(colour_mix(0x123456, 0xabcdef, 3), 0xabcdef);
}
END_TEST

START_TEST(the_palette_is_xterms_and_each_colour_in_it_stays_itself)
{
    ck_assert_uint_eq(colour_of_palette_number(67), 0x5f87af);
    ck_assert_uint_eq(colour_of_palette_number(232), 0x080808);
    ck_assert_uint_eq(colour_of_palette_number(255), 0xeeeeee);
    for (int number = 16; number < 256; number++)
        ck_assert_int_eq(
            colour_palette_number(colour_of_palette_number(number)), number);
    ck_assert_uint_eq(colour_shown(0x123456, ALL_COLOURS), 0x123456);
}
END_TEST

START_TEST(among_256_colours_a_grey_stays_grey_and_a_dark_red_stays_red)
{
    for (int level = 0; level < 256; level++) {
        colour shown = colour_shown(colour_from(level, level, level), 256);

        HOLDS(shown == (colour)red_of(shown) * 0x010101 &&
                  abs(red_of(shown) - level) <= 16,
              "grey %d became %06x", level, shown);
    }
    /* The nearest by distance is the orange 0xaf5f00. */
    ck_assert_uint_eq(colour_shown(0xb03020, 256) & 0xffff, 0);
}
END_TEST

SUITE(colour, contrast_is_as_wcag_gives_it,
      a_mix_keeps_each_byte_apart_and_stops_at_its_ends,
      the_palette_is_xterms_and_each_colour_in_it_stays_itself,
      among_256_colours_a_grey_stays_grey_and_a_dark_red_stays_red)
