/* Colours, named by role. */
#ifndef PAINT_INK_H
#define PAINT_INK_H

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
    INK_GROVE,
    INK_CANE,
    INK_LEAF,
    INK_MOSS,
    INK_DUSK,
    INK_AFTERGLOW,
    INK_SUNSET,
    INK_MIDNIGHT,
    INK_HAZE,
    INK_RIPPLE,
    INK_PANEL,
    INK_PILLAR,
    INK_LACQUER,
    INK_WOOD,
    INK_LIGHT_WOOD,
    INK_MAT,
    INK_MOON,
    INK_LAMP_GLOW,
    INK_JADE,
    INK_BAMBOO,

    INK_STAR,
    INK_BLOSSOM,
    INK_LANTERN,
    INK_FLAME,
    INK_SILK,
    INK_SILK_SHADE,
    INK_PAINTING,
    INK_CORD,
    INK_BRICK,
    INK_WHITEWASH_SHADE,
    INK_WHITEWASH,
    INK_RED_SHADE,
    INK_RED_LIGHT,
    INK_GLAZE_SHADE,
    INK_GLAZE,
    INK_NEPHRITE,
    INK_NEPHRITE_LIGHT,
    INK_ROBE,
    INK_ROBE_SHADE,
    INK_ROSE_ROBE,
    INK_ROSE_ROBE_SHADE,
    INK_GREEN_ROBE,
    INK_GREEN_ROBE_SHADE,
    INK_VIOLET_ROBE,
    INK_VIOLET_ROBE_SHADE,
    INK_OCHRE_ROBE,
    INK_OCHRE_ROBE_SHADE,
    INK_GUEST_ROBE,
    INK_OTHER_GUEST_ROBE,
    INK_GUEST_SKIN,
    INK_SKIN,
    INK_HAIR,
    INK_WHITE_HAIR,
    INK_LIPS,
    INK_EYE,

    /* The pot's, down to INK_CALLED. */
    INK_HOLLOW,
    INK_LAMPLIT_HOLLOW,
    INK_BRONZE_DARK,
    INK_BRONZE,
    INK_BRONZE_LIGHT,
    INK_PATINA,
    INK_PATINA_LIGHT,
    INK_PEWTER_DARK,
    INK_PEWTER,
    INK_PEWTER_LIGHT,
    INK_POT_LABEL,
    INK_CALLED,

    INK_SPENT_SHAFT,
    INK_SPENT_FEATHER,
    INK_SHAFT,
    INK_FEATHER,
    INK_YELLOW_FEATHER,
    INK_GREEN_FEATHER,
    INK_PINK_FEATHER,
    INK_BLUE_FEATHER,
    INK_ORANGE_FEATHER,
    INK_VIOLET_FEATHER,
    INK_RIVAL_FEATHER,
    INK_TRAIL,
    INK_METER_TRACK,
    INK_METER_FILL,
    INK_BAND,
    INK_BAND_FILLED,
    INK_STALE_BAND,
    INK_STALE_BAND_FILLED,
    INK_METER_TOP,
    INK_QUIET,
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

struct rgb {
    int red, green, blue;
};

/* Of a colour from 16 up: in xterm's cube, or on its ramp of greys. */
struct rgb rgb_of_colour(int colour);
/* How unlike two inks look among 256 colours. */
int ink_distance(enum ink a, enum ink b);
/* How much it matters that a pixel keeps this ink, where a cell has too many.
 */
int ink_weight(enum ink ink);

static inline bool
ink_is_of_pot(int ink)
{
    return ink >= INK_HOLLOW && ink <= INK_CALLED;
}

#endif
