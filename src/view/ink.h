/* Colours, named by role. */
#ifndef VIEW_INK_H
#define VIEW_INK_H

#include <stdbool.h>
#include <stdint.h>

/* Roughly back to front: of two inks in a cell, the earlier is its ground. */
enum ink {
    INK_BAR,
    INK_NIGHT,
    INK_PLASTER,
    INK_SHADOW,
    INK_FAR_HILL,
    INK_HILL,
    INK_WALL,
    INK_STONE,
    INK_TILE,
    INK_PANEL,
    INK_PILLAR,
    INK_LACQUER,
    INK_WOOD,
    INK_LIGHT_WOOD,
    INK_MAT,
    INK_LEAF,
    INK_MOON,

    INK_STAR,
    INK_BLOSSOM,
    INK_LANTERN,
    INK_FLAME,
    INK_SILK,
    INK_SILK_SHADE,
    INK_PAINTING,
    INK_ROBE,
    INK_ROBE_SHADE,
    INK_RIVAL_ROBE,
    INK_RIVAL_ROBE_SHADE,
    INK_SKIN,
    INK_HAIR,
    INK_HOLLOW,
    INK_BRONZE_DARK,
    INK_BRONZE,
    INK_BRONZE_LIGHT,
    INK_PATINA,
    INK_PATINA_LIGHT,
    INK_CALLED,
    INK_SHAFT,
    INK_SPENT_SHAFT,
    INK_FEATHER,
    INK_RIVAL_FEATHER,
    INK_TRAIL,
    INK_METER_TRACK,
    INK_METER_LOW,
    INK_METER_HIGH,
    INK_METER_TOP,
    INK_LABEL,
    INK_TEXT,
    INK_VALUE,
    INK_GOLD,
    INK_GOOD,
    INK_BAD,
    INKS
};

struct ink_colours {
    uint8_t of_256, of_8;
    bool bold; /* where there are not 256 */
};

extern const struct ink_colours ink_colours[INKS];

#endif
