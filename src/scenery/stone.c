#include "scenery/stone.h"

#include <math.h>

#include "rules/journey.h"
#include "rules/rng.h"

#define SLAB_WIDTH 150
#define SLAB_HEIGHT 125

static const struct stone stones[PROVINCES] = {
    /* Jiangnan: garden limestone, washed with malachite */
    {{0x1c6468, 0x4c9470, 0xc0b078}, 0x2c6c30, .ink = INK_PATINA_LIGHT},
    /* Guilin: grey karst under thick green */
    {{0x1c5c3c, 0x5c886c, 0xb0b4a0}, 0x3c8030, .ink = INK_PATINA_LIGHT},
    /* Dongting: slate */
    {{0x2c4868, 0x5c8090, 0xb8b498}, 0x487848, .ink = INK_PAINTING},
    /* Yellow Mountain: warm granite */
    {{0x4c4c54, 0x988468, 0xdcc090}, 0x1c5038, .ink = INK_LIGHT_WOOD},
    /* Three Gorges: purple shale */
    {{0x40344c, 0x845850, 0xc89860}, 0x38603c, .ink = INK_OCHRE_ROBE},
    /* Emei: azurite and malachite */
    {{0x143c80, 0x1c8088, 0x9cb470}, 0x186040, .ink = INK_GLAZE_SHADE},
    /* Dunhuang: sandstone */
    {{0x8c3c20, 0xc47434, 0xecbc70}, 0x70381c, INK_OCHRE_ROBE, .is_bare = true},
    /* the Steppe: brown stone and dry grass */
    {{0x54502c, 0x8c7c54, 0xc8b488}, 0x70802c, .ink = INK_LIGHT_WOOD},
    /* Kunlun: dark rock under snow */
    {{0x28304c, 0x506080, 0x98a0b4}, 0x202838, INK_WHITEWASH, true, true},
    /* Penglai: jade */
    {{0x08645c, 0x30a884, 0xc4ecc8}, 0xc89c30, .ink = INK_NEPHRITE},
};

const struct stone *
stone_of_province(int province)
{
    return &stones[province];
}

double
stone_chance(int col, int row)
{
    struct rng rng = {(uint64_t)(uint32_t)col << 32 | (uint32_t)row};

    return (double)(rng_next(&rng) & 0xffff) / 0x10000;
}

/* A slab has a tilted top between steep sides, and its ridge slants down to the
 * right. The depth is negative for a place above it. */
static struct facet
facet_on_slab(int col, int row, struct point at)
{
    double chance = stone_chance(col, row), other = fmod(chance * 61, 1);
    double x =
        at.x - (col + 0.5 * (row & 1) + 0.5 * chance - 0.25) * SLAB_WIDTH;
    double below = (row + 0.6 + 0.8 * other) * SLAB_HEIGHT - at.y;
    double drop =
        x < 0 ? fmax(-0.45 * x, 3 * (-x - 45)) : fmax(0.8 * x, 4 * (x - 48));

    return (struct facet){below - drop, x - 0.16 * below, other};
}

struct facet
stone_facet_at(struct point at)
{
    for (int row = (int)floor(at.y / SLAB_HEIGHT) - 1;; row++) {
        int col = (int)floor(at.x / SLAB_WIDTH - 0.5 * (row & 1));

        for (int next = col; next <= col + 1; next++) {
            struct facet facet = facet_on_slab(next, row, at);

            if (facet.depth >= 0)
                return facet;
        }
    }
}
