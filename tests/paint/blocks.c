#include "paint/blocks.h"

#include "support/support.h"

/* A glyph as 4 x 6 points in reading order, with a space after each row. */
static struct sentence
sketch(uint32_t glyph)
{
    struct sentence points = {""};

    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 4; x++)
            text_append(points.text, sizeof points.text, "%c%s",
                        ".#"[block_covers(glyph, (x + 0.5) / 4, (y + 0.5) / 6)],
                        x == 3 && y < 5 ? " " : "");
    return points;
}

START_TEST(each_glyph_covers_what_its_unicode_name_says)
{
    static const struct {
        uint32_t glyph;
        const char *points;
    } cases[] = {{U'▀', "#### #### #### .... .... ...."},
                 {U'▃', ".... .... .... .... #### ####"},
                 {U'▊', "###. ###. ###. ###. ###. ###."},
                 {U'▐', "..## ..## ..## ..## ..## ..##"},
                 {U'▚', "##.. ##.. ##.. ..## ..## ..##"},
                 {U'▟', "..## ..## ..## #### #### ####"},
                 /* These are sextants 1, 35, 235 and 23456. */
                 {0x1fb00, "##.. ##.. .... .... .... ...."},
                 {0x1fb13, ".... .... ##.. ##.. ##.. ##.."},
                 {0x1fb14, "..## ..## ##.. ##.. ##.. ##.."},
                 {0x1fb3b, "..## ..## #### #### #### ####"},
                 /* "Lower left block diagonal upper left to lower centre" */
                 {0x1fb40, ".... .... #... #... #... ##.."},
                 {'x', ".... .... .... .... .... ...."},
                 {U'壶', ".... .... .... .... .... ...."}};

    for (int i = 0; i < COUNT(cases); i++)
        HOLDS(strcmp(sketch(cases[i].glyph).text, cases[i].points) == 0,
              "%x is %s", cases[i].glyph, sketch(cases[i].glyph).text);
}
END_TEST

static int
count_differences(const struct block *a, const struct block *b)
{
    int count = 0;

    for (int y = 0; y < MOST_SAMPLES_DOWN; y++)
        for (int x = 0; x < SAMPLES_ACROSS; x++)
            count += (a->rows[y] ^ b->rows[y]) >> x & 1;
    return count;
}

/* An empty or a full block would make the fitting divide by zero. */
START_TEST(every_block_parts_its_cell_in_a_way_of_its_own)
{
    static const struct block empty;

    for (int form = 0; form < 6; form++) {
        struct block_set blocks;

        blocks_for_display(&blocks,
                           &(struct display){.sextants = form / 2 > 0,
                                             .wedges = form / 2 > 1,
                                             .wide_ambiguous = form % 2});

        int all = SAMPLES_ACROSS * blocks.samples_down;

        ck_assert(blocks.count > 0 && blocks.count <= MOST_BLOCKS);
        for (const struct block *block = blocks.list;
             block < blocks.list + blocks.count; block++) {
            HOLDS(block->covered == count_differences(block, &empty) &&
                      block->covered % all != 0,
                  "%x covers %d", block->glyph, block->covered);
            for (const struct block *other = blocks.list; other < block;
                 other++)
                HOLDS(count_differences(block, other) % all != 0,
                      "%x repeats %x", block->glyph, other->glyph);
        }
    }
}
END_TEST

START_TEST(from_afar_a_block_mixes_its_colours_and_text_shows_its_ground)
{
    ck_assert_uint_eq(
        block_mean_colour(&(struct cell){U'▂', .fg = 0x800000, .bg = 0x000080}),
        0x200060);
    ck_assert_uint_eq(
        block_mean_colour(&(struct cell){U'壶', .fg = 0x800000, .bg = 0x80}),
        0x80);
}
END_TEST

SUITE(blocks, each_glyph_covers_what_its_unicode_name_says,
      every_block_parts_its_cell_in_a_way_of_its_own,
      from_afar_a_block_mixes_its_colours_and_text_shows_its_ground)
