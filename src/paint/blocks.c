#include "paint/blocks.h"

#include "term/charset.h"

#define FIRST_SEXTANT 0x1fb00U
#define FIRST_WEDGE 0x1fb3cU
/* Each later sextant or wedge is an earlier one with its colours swapped. */
#define SEXTANTS 30
#define WEDGES 22

static const uint32_t plain_blocks[] = U"▄▌▁▂▃▅▆▇▎▊▘▝▖▗▚";

/* A wedge covers what lies below a line. Each line is given by its height at
 * the cell's left and right sides, in thirds of a cell down from the top. */
static const int8_t wedge_lines[WEDGES][2] = {
    {2, 4},  {2, 3},  {1, 5},  {1, 3}, {0, 6},  {1, -1}, {1, 0}, {2, -2},
    {2, 0},  {3, -3}, {2, 1},  {4, 2}, {3, 2},  {5, 1},  {3, 1}, {6, 0},
    {-1, 1}, {0, 1},  {-2, 2}, {0, 2}, {-3, 3}, {1, 2}};

/* Bit 0 is the top left sixth, and so on in reading order. Unicode's list skips
 * the two patterns that it had already as half blocks. */
static unsigned
sixths_of(uint32_t sextant)
{
    enum { LEFT_HALF = 21, RIGHT_HALF = 42 };
    unsigned sixths = sextant - FIRST_SEXTANT + 1;

    sixths += sixths >= LEFT_HALF;
    return sixths + (sixths >= RIGHT_HALF);
}

bool
block_covers(uint32_t glyph, double x, double y)
{
    /* From ▖ to ▟, in the same order of bits as a sextant's. */
    static const uint8_t quarters[] = {4, 8, 1, 13, 9, 7, 11, 2, 6, 14};
    int right = x >= 0.5;

    /* A point exactly on the block's top edge is uncovered in the cell's
     * upper half, and covered in its lower half. Otherwise ▃ or ▅ would cover
     * the same samples as a sextant. */
    if (glyph >= U'▁' && glyph <= U'█')
        return y < 0.5 ? 8 * y > U'█' - glyph : 8 * y >= U'█' - glyph;
    if (glyph >= U'▉' && glyph <= U'▏')
        return x < 1 - (glyph - U'█') / 8.0;
    if (glyph == U'▀' || glyph == U'▐')
        return glyph == U'▀' ? y < 0.5 : right;
    if (glyph >= U'▖' && glyph <= U'▟')
        return quarters[glyph - U'▖'] >> (2 * (y >= 0.5) + right) & 1;
    if (glyph >= FIRST_SEXTANT && glyph < FIRST_WEDGE)
        return sixths_of(glyph) >> (2 * (int)(3 * y) + right) & 1;
    if (glyph < FIRST_WEDGE || glyph >= FIRST_WEDGE + WEDGES)
        return false;

    const int8_t *line = wedge_lines[glyph - FIRST_WEDGE];

    return 3 * y > line[0] + (line[1] - line[0]) * x;
}

static struct block
block_of(uint32_t glyph, int samples_down)
{
    struct block block = {.glyph = glyph};

    for (int y = 0; y < samples_down; y++) {
        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            bool covers = block_covers(glyph, (x + 0.5) / SAMPLES_ACROSS,
                                       (y + 0.5) / samples_down);

            block.rows[y] |= (uint8_t)(covers << x);
            block.covered += covers;
        }
    }
    return block;
}

static void
find_bands(struct block *block, int samples_down)
{
    struct band_of_rows *next = block->bands;

    for (int y = 0; y < samples_down; y++) {
        if (block->rows[y] == 0)
            continue;
        if (y == 0 || block->rows[y] != block->rows[y - 1])
            *next++ =
                (struct band_of_rows){block->rows[y], .first = (uint8_t)y};
        next[-1].end = (uint8_t)(y + 1);
    }
}

/* A terminal that is set up for CJK draws some blocks two cells wide. */
static void
add_block(struct block_set *blocks, uint32_t glyph,
          const struct display *display)
{
    if (display->wide_ambiguous && glyph == U'▌')
        glyph = U'▐';
    if (display->wide_ambiguous && charset_unambiguous(glyph) != glyph)
        return;
    blocks->list[blocks->count] = block_of(glyph, blocks->samples_down);
    find_bands(&blocks->list[blocks->count++], blocks->samples_down);
}

void
blocks_for_display(struct block_set *blocks, const struct display *display)
{
    blocks->count = 0;
    blocks->samples_down = display->sextants ? MOST_SAMPLES_DOWN : 8;
    for (const uint32_t *glyph = plain_blocks; *glyph != 0; glyph++)
        add_block(blocks, *glyph, display);
    for (uint32_t i = 0; i < SEXTANTS && display->sextants; i++)
        add_block(blocks, FIRST_SEXTANT + i, display);
    for (uint32_t i = 0; i < WEDGES && display->wedges; i++)
        add_block(blocks, FIRST_WEDGE + i, display);
}

colour
block_mean_colour(const struct cell *cell)
{
    enum { DOWN = 8 };

    if (cell->glyph < U'▀')
        return cell->bg;
    return colour_mix(cell->bg, cell->fg,
                      (double)block_of(cell->glyph, DOWN).covered /
                          (SAMPLES_ACROSS * DOWN));
}
