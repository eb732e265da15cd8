#include "paint/fit.h"

#include "support/support.h"

static struct fitting fitting;

static void
begin(bool in_ink, int thrift)
{
    fitting = (struct fitting){.in_ink = in_ink, .thrift = thrift};
    blocks_for_display(&fitting.blocks,
                       &(struct display){.sextants = true, .wedges = true});
}

static bool
covers_sample(uint32_t glyph, int index)
{
    int x = index % SAMPLES_ACROSS, y = index / SAMPLES_ACROSS;

    return block_covers(glyph, (x + 0.5) / SAMPLES_ACROSS,
                        (y + 0.5) / MOST_SAMPLES_DOWN);
}

/* Fits a cell in which `front` has been painted, in a glyph's shape, over plain
 * `ground`. */
static struct cell
fitted(uint32_t shape, colour front, enum role role, colour ground,
       const struct cell *left)
{
    struct cell before = {' ', .fg = ground & RGB_BITS,
                          .bg = ground & RGB_BITS};
    sample samples[MOST_SAMPLES];

    for (int i = 0; i < MOST_SAMPLES; i++)
        samples[i] =
            covers_sample(shape, i) ? front | (sample)role << 24 : ground;
    return fit_cell(&fitting, samples, left, &before);
}

START_TEST(a_cell_in_the_shape_of_a_block_is_shown_exactly)
{
    begin(false, 2);
    for (int i = 0; i < fitting.blocks.count; i++) {
        uint32_t glyph = fitting.blocks.list[i].glyph;
        struct cell cell =
            fitted(glyph, 0x102040, ROLE_SCENERY, 0xe0d0b0, NULL);

        HOLDS(cell.glyph == glyph && cell.fg == 0x102040 && cell.bg == 0xe0d0b0,
              "%x became %x, %06x on %06x", glyph, cell.glyph, cell.fg,
              cell.bg);
    }

    struct cell swapped = fitted(U'▀', 0x102040, ROLE_SCENERY, 0xe0d0b0, NULL);

    ck_assert(swapped.glyph == U'▄' && swapped.bg == 0x102040);
}
END_TEST

START_TEST(thrift_gives_up_only_differences_that_are_not_worth_their_bytes)
{
    const struct cell left = {' ', .fg = 0x808080, .bg = 0x808080};

    begin(false, 0);
    ck_assert_uint_eq(fitted(' ', 0, ROLE_SCENERY, 0x828282, &left).bg,
                      0x828282);
    begin(false, 8);
    ck_assert_uint_eq(fitted(' ', 0, ROLE_SCENERY, 0x828282, &left).bg,
                      left.bg);
    ck_assert_uint_eq(fitted(' ', 0, ROLE_SCENERY, 0xa0a0a0, &left).bg,
                      0xa0a0a0);
    ck_assert_uint_eq(
        fitted(U'▄', 0x848484, ROLE_SCENERY, 0x808080, &left).glyph, ' ');
}
END_TEST

START_TEST(in_ink_the_scenery_turns_grey_and_people_keep_their_colour)
{
    begin(true, 0);

    struct cell cell = fitted(U'▄', 0xd70000, ROLE_COLOURED, 0x80c0ff, NULL);

    ck_assert_uint_eq(cell.fg, 0xd70000);
    ck_assert(cell.bg == (colour)red_of(cell.bg) * 0x010101);
    ck_assert_uint_eq(colour_shown(cell.bg, 256), cell.bg);
}
END_TEST

START_TEST(a_thing_in_play_keeps_its_outline_however_faint_and_costly)
{
    const struct cell left = {' ', .fg = 0x808080, .bg = 0x808080};

    begin(false, 32);
    for (int role = ROLE_SOLID; role <= ROLE_ARROW; role++) {
        struct cell cell =
            fitted(U'▘', 0x848484, (enum role)role, 0x808080, &left);

        HOLDS(cell.glyph == U'▘' && cell.fg != cell.bg,
              "role %d became %x, %06x on %06x", role, cell.glyph, cell.fg,
              cell.bg);
    }
}
END_TEST

SUITE(fit, a_cell_in_the_shape_of_a_block_is_shown_exactly,
      thrift_gives_up_only_differences_that_are_not_worth_their_bytes,
      in_ink_the_scenery_turns_grey_and_people_keep_their_colour,
      a_thing_in_play_keeps_its_outline_however_faint_and_costly)
