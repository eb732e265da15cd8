#include "painting/retouch.h"

#include <math.h>

#include "base/macros.h"

/* A cell's two parts can each border its other part, and both parts of four
 * other cells. */
#define MOST_BORDERS 9
#define SHADES 16

/* How far forward a part of a cell is. It must stand out from those behind. */
enum rank { RANK_GROUND, RANK_SOLID, RANK_ARROW };

/* A cell in its two parts: 0 is its background, and 1 what its glyph covers. */
struct parts {
    const uint8_t *rows; /* as in struct block */
    colour colours[2];
    enum rank ranks[2];
};

struct borders {
    int count;
    colour colours[MOST_BORDERS];
};

static int
part_at(const struct parts *parts, int x, int y)
{
    return parts->rows[y] >> x & 1;
}

static const uint8_t *
rows_of(const struct block_set *blocks, uint32_t glyph)
{
    static const uint8_t blank[MOST_SAMPLES_DOWN];

    for (int i = 0; i < blocks->count && glyph != ' '; i++)
        if (blocks->list[i].glyph == glyph)
            return blocks->list[i].rows;
    return blank;
}

/* A part has the rank of most of its samples. */
static struct parts
parts_of(const struct surface *surface, int col, int row)
{
    const struct block_set *blocks = &surface->fitting.blocks;
    const struct cell *cell = grid_at(&surface->grid, col, row);
    struct parts parts = {rows_of(blocks, cell->glyph),
                          .colours = {cell->bg, cell->fg}};
    int all[2] = {0}, solid[2] = {0}, arrow[2] = {0};

    for (int y = 0; y < blocks->samples_down; y++) {
        int first = (row * blocks->samples_down + y) * surface->width +
                    col * SAMPLES_ACROSS;

        for (int x = 0; x < SAMPLES_ACROSS; x++) {
            enum role role = sample_role(surface->samples[first + x]);
            int part = part_at(&parts, x, y);

            all[part]++;
            solid[part] += role >= ROLE_SOLID;
            arrow[part] += role == ROLE_ARROW;
        }
    }
    for (int part = 0; part < 2; part++)
        parts.ranks[part] = 2 * arrow[part] > all[part]   ? RANK_ARROW
                            : 2 * solid[part] > all[part] ? RANK_SOLID
                                                          : RANK_GROUND;
    return parts;
}

/* Notes the colour of one part of `other`, if it lies behind this rank. */
static void
add_border(struct borders *borders, enum rank rank, const struct parts *other,
           int part)
{
    for (int i = 0; i < borders->count; i++)
        if (borders->colours[i] == other->colours[part])
            return;
    if (other->ranks[part] < rank)
        borders->colours[borders->count++] = other->colours[part];
}

/* Notes what each part meets along its side with the cell `across` and `down`
 * from it, where one of those is 0 and the other is 1 or -1. */
static void
add_neighbour(struct borders borders[2], const struct parts *parts,
              const struct parts *next, int across, int down, int samples_down)
{
    int last_x = SAMPLES_ACROSS - 1, last_y = samples_down - 1;

    for (int i = 0; i <= (across != 0 ? last_y : last_x); i++) {
        int x = across == 0 ? i : (across > 0) * last_x,
            y = down == 0 ? i : (down > 0) * last_y;
        int part = part_at(parts, x, y);

        add_border(&borders[part], parts->ranks[part], next,
                   part_at(next, x - across * last_x, y - down * last_y));
    }
}

static double
least_contrast(colour c, const struct borders *borders)
{
    double least = INFINITY;

    for (int i = 0; i < borders->count; i++)
        least = fmin(least, colour_contrast(c, borders->colours[i]));
    return least;
}

/* The nearest darker or paler shade that stands out from all its borders, or
 * `c` if there is none. */
static colour
clear_shade(colour c, const struct borders *borders, bool in_ink)
{
    if (least_contrast(c, borders) >= LEAST_CONTRAST)
        return c;
    for (int step = 2; step < 2 * (SHADES + 1); step++) {
        colour shade = colour_blend(c, step % 2 ? 0xffffff : 0x000000,
                                    (unsigned)(step / 2 * 256 / SHADES));

        if (in_ink)
            shade = colour_shown(shade, 256);
        if (least_contrast(shade, borders) >= LEAST_CONTRAST)
            return shade;
    }
    return c;
}

static void
retouch_cell(struct surface *surface, int col, int row, int floor_row)
{
    static const int ways[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    struct cell *cell = grid_at(&surface->grid, col, row);
    struct parts parts = parts_of(surface, col, row);
    struct borders borders[2] = {{0}, {0}};

    if (parts.ranks[0] == RANK_GROUND && parts.ranks[1] == RANK_GROUND)
        return;
    for (int part = 0; part < 2 && cell->glyph != ' '; part++)
        add_border(&borders[part], parts.ranks[part], &parts, !part);
    for (int i = 0; i < COUNT(ways); i++) {
        int next_col = col + ways[i][0], next_row = row + ways[i][1];

        /* A body need not stand out from the floor that it stands on. */
        if (next_row >= floor_row ||
            grid_at(&surface->grid, next_col, next_row) == NULL)
            continue;

        struct parts next = parts_of(surface, next_col, next_row);

        add_neighbour(borders, &parts, &next, ways[i][0], ways[i][1],
                      surface->fitting.blocks.samples_down);
    }

    colour bg = clear_shade(cell->bg, &borders[0], surface->fitting.in_ink);
    colour fg = clear_shade(cell->fg, &borders[1], surface->fitting.in_ink);

    cell->bg = bg & RGB_BITS;
    cell->fg = (cell->glyph == ' ' ? bg : fg) & RGB_BITS;
}

void
retouch_layer(struct surface *surface)
{
    const struct grid *grid = &surface->grid;

    for (int index = 0; index < grid->cols * grid->rows; index++)
        if (surface->layers[index] == surface->layer)
            retouch_cell(surface, index % grid->cols, index / grid->cols,
                         surface->viewport.floor_row);
}
