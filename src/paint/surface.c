#include "paint/surface.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/macros.h"

#define MOST_PIXELS (PIXELS_ACROSS * 3)
#define FIRST_SEXTANT 0x1fb00U

bool
surface_begin(struct surface *surface, struct canvas *canvas, enum ink ground)
{
    int down = canvas->display.sextants ? 3 : 2;
    int width = PIXELS_ACROSS * canvas->grid.cols,
        height = down * canvas->grid.rows;
    size_t size = (size_t)width * (size_t)height;

    if (width != surface->width || height != surface->height ||
        down != surface->pixels_down) {
        surface_free(surface);
        surface->width = width;
        surface->height = height;
        surface->pixels_down = down;
        surface->pixels = malloc(size);
        surface->kept = malloc(size);
        surface->painted =
            calloc((size_t)canvas->grid.rows, sizeof *surface->painted);
    }
    if (surface->pixels == NULL || surface->kept == NULL ||
        surface->painted == NULL) {
        surface_free(surface);
        return false;
    }
    surface->canvas = canvas;
    memset(surface->pixels, (int)ground, size);
    return true;
}

void
surface_free(struct surface *surface)
{
    free(surface->pixels);
    free(surface->kept);
    free(surface->painted);
    *surface = (struct surface){0};
}

void
surface_fill(struct surface *surface, int y, int first, int end, enum ink ink)
{
    first = GREATER(first, 0);
    end = LESSER(end, surface->width);
    if (y < 0 || y >= surface->height || first >= end)
        return;

    uint8_t *row = surface->pixels + (size_t)y * (size_t)surface->width;
    struct stretch *stretch = &surface->painted[y / surface->pixels_down];
    int first_col = first / PIXELS_ACROSS,
        end_col = (end - 1) / PIXELS_ACROSS + 1;

    if (!surface->behind_pot)
        memset(row + first, (int)ink, (size_t)(end - first));
    for (int x = first; surface->behind_pot && x < end; x++)
        if (!ink_is_of_pot(row[x]))
            row[x] = (uint8_t)ink;
    stretch->first =
        (int16_t)(stretch->end > 0 ? LESSER(stretch->first, first_col)
                                   : first_col);
    stretch->end = (int16_t)GREATER(stretch->end, end_col);
}

/* A cell's pixels, in reading order like the bits of a mask. */
struct block {
    uint8_t inks[MOST_PIXELS];
    int count;
};

static struct block
block_at(const struct surface *surface, const uint8_t *pixels, int col, int row)
{
    struct block block = {.count = PIXELS_ACROSS * surface->pixels_down};
    const uint8_t *line =
        pixels + (size_t)(row * surface->pixels_down * surface->width +
                          col * PIXELS_ACROSS);

    for (int i = 0; i < block.count; i += PIXELS_ACROSS, line += surface->width)
        memcpy(block.inks + i, line, PIXELS_ACROSS);
    return block;
}

struct split {
    enum ink ground, ink;
    unsigned mask; /* the pixels that take `ink` */
    int error;
};

static struct split
split_between(const struct block *block, enum ink ground, enum ink ink)
{
    struct split split = {ground, ink, 0, 0};

    for (int i = 0; i < block->count; i++) {
        enum ink pixel = block->inks[i];
        int from_ground = ink_distance(pixel, ground),
            from_ink = ink_distance(pixel, ink);

        split.mask |= (unsigned)(from_ink < from_ground) << i;
        split.error += LESSER(from_ink, from_ground) * ink_weight(pixel);
    }
    return split;
}

/* The two inks that show the cell best; the earlier one is its ground. */
static struct split
best_split(const struct block *block)
{
    struct split best = {block->inks[0], block->inks[0], 0, INT32_MAX};
    uint8_t inks[MOST_PIXELS];
    int count = 0;

    for (int i = 0; i < block->count; i++)
        if (memchr(inks, block->inks[i], (size_t)count) == NULL)
            inks[count++] = block->inks[i];
    /* Most cells at an edge have just two, and nothing to weigh. */
    if (count == 2 &&
        ink_colours[inks[0]].of_256 != ink_colours[inks[1]].of_256) {
        best = (struct split){LESSER(inks[0], inks[1]),
                              GREATER(inks[0], inks[1]), 0, 0};
        for (int i = 0; i < block->count; i++)
            best.mask |= (unsigned)(block->inks[i] == best.ink) << i;
        return best;
    }
    for (int i = 0; i < count; i++) {
        for (int j = i + 1; j < count; j++) {
            struct split split = split_between(block, LESSER(inks[i], inks[j]),
                                               GREATER(inks[i], inks[j]));

            if (split.error < best.error)
                best = split;
        }
    }
    return best;
}

/* Unicode leaves out the four sextants that it had already. */
static uint32_t
glyph_for(unsigned mask, int pixels)
{
    enum { LEFT_HALF = 21, RIGHT_HALF = 42 };

    if (pixels < MOST_PIXELS)
        return U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[mask];
    if (mask == LEFT_HALF || mask == RIGHT_HALF)
        return mask == LEFT_HALF ? U'▌' : U'▐';
    return FIRST_SEXTANT + mask - 1 - (mask > LEFT_HALF) - (mask > RIGHT_HALF);
}

/*
 * Text drawn over a still cell keeps its ground, so that is the larger part. A
 * moving thing is always the ink, since a change of ground costs more bytes.
 */
static void
show_block(struct canvas *canvas, int col, int row, const struct block *block,
           bool still)
{
    struct split split = best_split(block);
    unsigned all = (1U << block->count) - 1;

    if (split.mask == all || (still && 2 * bits_in(split.mask) > block->count))
        split = (struct split){split.ink, split.ground, all - split.mask, 0};
    canvas_clear(canvas, col, row, 1, 1, split.ground);
    if (split.mask != 0 && canvas->display.unicode)
        canvas_put(canvas, col, row, glyph_for(split.mask, block->count),
                   split.ink);
}

void
surface_keep(struct surface *surface)
{
    struct grid *grid = &surface->canvas->grid;

    for (int row = 0; row < grid->rows; row++) {
        struct block before = {0};

        for (int col = 0; col < grid->cols; col++) {
            struct block block = block_at(surface, surface->pixels, col, row);
            struct cell *cell = grid_at(grid, col, row);

            if (col > 0 &&
                memcmp(block.inks, before.inks, sizeof block.inks) == 0)
                *cell = cell[-1];
            else
                show_block(surface->canvas, col, row, &block, true);
            before = block;
        }
        surface->painted[row] = (struct stretch){0};
    }
    memcpy(surface->kept, surface->pixels,
           (size_t)surface->width * (size_t)surface->height);
}

void
surface_show_changes(struct surface *surface)
{
    for (int row = 0; row < surface->height / surface->pixels_down; row++) {
        struct stretch stretch = surface->painted[row];

        for (int col = stretch.first; col < stretch.end; col++) {
            struct block block = block_at(surface, surface->pixels, col, row);
            struct block kept = block_at(surface, surface->kept, col, row);

            if (memcmp(block.inks, kept.inks, sizeof block.inks) != 0)
                show_block(surface->canvas, col, row, &block, false);
        }
        for (int y = 0; y < surface->pixels_down && stretch.end > 0; y++) {
            size_t start = (size_t)(row * surface->pixels_down + y) *
                               (size_t)surface->width +
                           (size_t)stretch.first * PIXELS_ACROSS;

            memcpy(surface->pixels + start, surface->kept + start,
                   (size_t)(stretch.end - stretch.first) * PIXELS_ACROSS);
        }
        surface->painted[row] = (struct stretch){0};
    }
}
