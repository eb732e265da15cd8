#include "painting/retouch.h"

#include <math.h>
#include <string.h>

#include "base/macros.h"
#include "physics/body_kinds.h"

/* A part of a cell can border its other part, and both parts of four other
 * cells. */
#define MOST_BORDERS 9
/* A colour moves towards black or white in this many steps. */
#define SHADES 16
/* In its first pass a thing takes fewer steps, so that it keeps its hue. */
#define FIRST_SHADES 11
#define MOST_PASSES 4

/* How far forward a part of a cell is. It must stand out from those behind. */
enum rank { RANK_GROUND, RANK_SOLID, RANK_ARROW };

/* A cell in its two parts: 0 is its background, and 1 what its glyph covers. */
struct parts {
    int col, row;
    const uint8_t *rows; /* as in struct block */
    enum rank ranks[2];
};

struct part {
    int col, row, number;
};

/* The parts that touch another and lie behind it. */
struct borders {
    int count;
    struct part list[MOST_BORDERS];
};

struct pass {
    enum rank rank; /* the pass retouches only things of this rank */
    int most_steps; /* shades that a thing tries before its ground changes */
};

static const int ways[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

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
    struct parts parts = {
        col, row,
        .rows = rows_of(blocks, grid_at(&surface->grid, col, row)->glyph)};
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

static colour
colour_of(const struct surface *surface, struct part part)
{
    const struct cell *cell = grid_at(&surface->grid, part.col, part.row);

    return part.number == 1 ? cell->fg : cell->bg;
}

/* The cell joins the layer first, so that the change comes off with it. */
static void
recolour(struct surface *surface, struct part part, colour c)
{
    struct cell *cell = grid_at(&surface->grid, part.col, part.row);
    int x = part.col * SAMPLES_ACROSS;

    if (c == colour_of(surface, part) ||
        surface_touch(surface, part.row * surface->fitting.blocks.samples_down,
                      x, x + 1) == NULL)
        return;
    if (part.number == 0)
        cell->bg = c & RGB_BITS;
    if (part.number == 1 || cell->glyph == ' ')
        cell->fg = c & RGB_BITS;
}

/* Notes one part of `other`, if it lies behind this rank. */
static void
add_border(struct borders *borders, enum rank rank, const struct parts *other,
           int number)
{
    for (const struct part *known = borders->list;
         known < borders->list + borders->count; known++)
        if (known->col == other->col && known->row == other->row &&
            known->number == number)
            return;
    if (other->ranks[number] < rank)
        borders->list[borders->count++] =
            (struct part){other->col, other->row, number};
}

/* Adds to each part's borders the parts of the `next` cell that it touches. */
static void
add_neighbour(struct borders borders[2], const struct parts *parts,
              const struct parts *next, int samples_down)
{
    int across = next->col - parts->col, down = next->row - parts->row;
    int last_x = SAMPLES_ACROSS - 1, last_y = samples_down - 1;

    for (int i = 0; i <= (across != 0 ? last_y : last_x); i++) {
        int x = across == 0 ? i : (across > 0) * last_x,
            y = down == 0 ? i : (down > 0) * last_y;
        int part = part_at(parts, x, y);

        add_border(&borders[part], parts->ranks[part], next,
                   part_at(next, x - across * last_x, y - down * last_y));
    }
}

/* A colour brightens before it whitens, so that a red does not turn pink sooner
 * than it must. */
static colour
shade_of(colour c, bool lightens, int step)
{
    double part = (double)step / SHADES, gain = 1 + 2 * part;

    if (!lightens)
        return colour_mix(c, 0x000000, part);
    return colour_mix(colour_from((int)fmin(red_of(c) * gain, 255),
                                  (int)fmin(green_of(c) * gain, 255),
                                  (int)fmin(blue_of(c) * gain, 255)),
                      0xffffff, part * part);
}

/* Moves a colour towards black or white until it stands out from `others`, or
 * has taken its most steps. */
static colour
clear_shade(const struct surface *surface, colour c, bool lightens,
            int most_steps, const colour *others, int count)
{
    colour shade = c;

    for (int step = 1, clear = 0; clear < count && step <= most_steps;) {
        if (colour_contrast(shade, others[clear]) >= LEAST_CONTRAST) {
            clear++;
            continue;
        }
        shade = fit_shown(&surface->fitting, shade_of(c, lightens, step++));
        clear = 0;
    }
    return shade;
}

/* A thing goes the way that can succeed. If both can, or neither, it stays on
 * the side of its grounds where it is. */
static bool
should_lighten(colour thing, const colour *grounds, int count)
{
    bool can_lighten = true, can_darken = true;
    double lead = 0;

    for (int i = 0; i < count; i++) {
        can_lighten &= colour_contrast(0xffffff, grounds[i]) >= LEAST_CONTRAST;
        can_darken &= colour_contrast(0x000000, grounds[i]) >= LEAST_CONTRAST;
        lead += colour_luminance(thing) - 1.5 * colour_luminance(grounds[i]);
    }
    return can_lighten != can_darken ? can_lighten : lead > 0;
}

/* The thing changes first. If that is not enough, its ground gives way. Returns
 * whether the ground did. */
static bool
set_off(struct surface *surface, struct part part,
        const struct borders *borders, int most_steps)
{
    bool gave_way = false;
    colour thing = colour_of(surface, part), grounds[MOST_BORDERS];

    for (int i = 0; i < borders->count; i++)
        grounds[i] = colour_of(surface, borders->list[i]);

    bool lightens = should_lighten(thing, grounds, borders->count);

    thing = clear_shade(surface, thing, lightens, most_steps, grounds,
                        borders->count);
    recolour(surface, part, thing);
    for (int i = 0; i < borders->count; i++) {
        colour ground =
            clear_shade(surface, grounds[i], !lightens, SHADES, &thing, 1);

        gave_way |= ground != grounds[i];
        recolour(surface, borders->list[i], ground);
    }
    return gave_way;
}

/* This is much quicker than parts_of(), and rules out most cells. */
static bool
may_have_rank(const struct surface *surface, int col, int row, enum rank rank)
{
    int down = surface->fitting.blocks.samples_down;
    enum role least = rank == RANK_ARROW ? ROLE_ARROW : ROLE_SOLID;

    for (int y = row * down; y < (row + 1) * down; y++) {
        int first = y * surface->width + col * SAMPLES_ACROSS;

        for (int x = 0; x < SAMPLES_ACROSS; x++)
            if (sample_role(surface->samples[first + x]) >= least)
                return true;
    }
    return false;
}

/* Water in the foreground need not stand out from its banks, nor a ledge from
 * the thrower who stands on it. */
static bool
may_blend_in(const struct surface *surface, int col, int row)
{
    const struct viewport *viewport = &surface->viewport;

    return row >= viewport->floor_row ||
           (viewport->footing > 0 && surface->layer >= LAYER_PEOPLE &&
            col <= viewport_col(viewport, LEDGE_BRINK));
}

/* Returns whether any ground gave way. */
static bool
retouch_cell(struct surface *surface, int col, int row, struct pass pass)
{
    if (!may_have_rank(surface, col, row, pass.rank) ||
        (pass.rank == RANK_SOLID && may_blend_in(surface, col, row)))
        return false;

    struct parts parts = parts_of(surface, col, row);
    struct borders borders[2] = {{0}, {0}};
    bool gave_way = false;

    if (parts.ranks[0] != pass.rank && parts.ranks[1] != pass.rank)
        return false;
    for (int part = 0;
         part < 2 && grid_at(&surface->grid, col, row)->glyph != ' '; part++)
        add_border(&borders[part], parts.ranks[part], &parts, !part);
    for (int i = 0; i < COUNT(ways); i++) {
        int next_col = col + ways[i][0], next_row = row + ways[i][1];

        /* A body need not stand out from the floor that it stands on. */
        if (next_row >= surface->viewport.floor_row ||
            grid_at(&surface->grid, next_col, next_row) == NULL)
            continue;

        struct parts next = parts_of(surface, next_col, next_row);

        add_neighbour(borders, &parts, &next,
                      surface->fitting.blocks.samples_down);
    }
    for (int part = 0; part < 2; part++)
        if (parts.ranks[part] == pass.rank)
            gave_way |= set_off(surface, (struct part){col, row, part},
                                &borders[part], pass.most_steps);
    return gave_way;
}

/* A new cell may be the ground of an older thing beside it, so those are
 * retouched too. Returns whether any ground gave way. */
static bool
retouch_around(struct surface *surface, int col, int row, struct pass pass)
{
    bool gave_way = retouch_cell(surface, col, row, pass);

    for (int i = 0; i < COUNT(ways); i++) {
        int next_col = col + ways[i][0], next_row = row + ways[i][1];

        if (grid_at(&surface->grid, next_col, next_row) != NULL &&
            surface->layers[next_row * surface->grid.cols + next_col] !=
                surface->layer)
            gave_way |= retouch_cell(surface, next_col, next_row, pass);
    }
    return gave_way;
}

/* The first cell from this index on that the layer has touched, or -1. */
static int
next_in_layer(const struct surface *surface, int index)
{
    const uint8_t *next =
        memchr(surface->layers + index, (int)surface->layer,
               (size_t)(surface->grid.cols * surface->grid.rows - index));

    return next != NULL ? (int)(next - surface->layers) : -1;
}

/* Ground that gives way to one thing may come too near another, which calls for
 * another pass. */
static void
retouch_rank(struct surface *surface, enum rank rank)
{
    const struct grid *grid = &surface->grid;
    bool gave_way = true;

    for (int i = 0; i < MOST_PASSES && gave_way; i++) {
        struct pass pass = {rank, i == 0 ? FIRST_SHADES : SHADES};

        gave_way = false;
        for (int index = next_in_layer(surface, 0); index >= 0;
             index = next_in_layer(surface, index + 1))
            gave_way |= retouch_around(surface, index % grid->cols,
                                       index / grid->cols, pass);
    }
}

void
retouch_layer(struct surface *surface)
{
    retouch_rank(surface, RANK_SOLID);
    retouch_rank(surface, RANK_ARROW);
}
