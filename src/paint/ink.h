/* Inks are the colours of text, panels and line art, named by their use. They
 * have nothing to do with the look that is called "ink". */
#ifndef PAINT_INK_H
#define PAINT_INK_H

#include <stdbool.h>

#include "term/colour.h"

/*
 * A row gives an ink's name, its colour on a display with 256 colours or more,
 * its colour on a display with 8, and whether it is bold there. A "band" is the
 * range of the power meter in which a throw scores.
 */
#define EACH_INK(ROW)                                                          \
    ROW(INK_BAR, 0x181214, BLACK, false)                                       \
    ROW(INK_NIGHT, 0x00005f, BLUE, false)                                      \
    ROW(INK_HILL, 0x005f87, BLUE, false)                                       \
    ROW(INK_TILE, 0x5f5f87, CYAN, false)                                       \
    ROW(INK_CANE, 0x008700, GREEN, false)                                      \
    ROW(INK_LEAF, 0x5f8700, GREEN, false)                                      \
    ROW(INK_DUSK, 0x5f005f, MAGENTA, false)                                    \
    ROW(INK_PANEL, 0xf3ebd9, BLACK, false)                                     \
    ROW(INK_PANEL_SHADE, 0xd8d1c4, BLACK, false)                               \
    ROW(INK_BROCADE, 0x2b4048, BLACK, false)                                   \
    ROW(INK_ROLLER, 0x93531c, YELLOW, false)                                   \
    ROW(INK_ROLLER_SHADE, 0x3c2420, YELLOW, false)                             \
    ROW(INK_KNOB, 0xd9b25f, YELLOW, true)                                      \
    ROW(INK_VERMILION, 0xb52619, RED, false)                                   \
    ROW(INK_SEAL, 0xf4503a, YELLOW, true)                                      \
    ROW(INK_PILLAR, 0x5f0000, RED, false)                                      \
    ROW(INK_LACQUER, 0x861410, RED, false)                                     \
    ROW(INK_WOOD, 0x875f00, YELLOW, false)                                     \
    ROW(INK_LIGHT_WOOD, 0xaf875f, YELLOW, false)                               \
    ROW(INK_MAT, 0x87875f, GREEN, false)                                       \
    ROW(INK_MOON, 0xffffd7, WHITE, true)                                       \
    ROW(INK_LAMP_GLOW, 0xaf5f00, YELLOW, false)                                \
    ROW(INK_BAMBOO, 0x00875f, GREEN, false)                                    \
    ROW(INK_STAR, 0xafafd7, WHITE, false)                                      \
    ROW(INK_BLOSSOM, 0xffafd7, MAGENTA, true)                                  \
    ROW(INK_LANTERN, 0xd70000, RED, true)                                      \
    ROW(INK_FLAME, 0xffaf00, YELLOW, true)                                     \
    ROW(INK_SILK, 0xffd7af, WHITE, false)                                      \
    ROW(INK_PAINTING, 0x5f8787, CYAN, false)                                   \
    ROW(INK_CORD, 0x949494, WHITE, false)                                      \
    ROW(INK_BRICK, 0x8787af, CYAN, false)                                      \
    ROW(INK_WHITEWASH, 0xe4e4e4, WHITE, false)                                 \
    ROW(INK_RED_SHADE, 0xaf0000, RED, false)                                   \
    ROW(INK_RED_LIGHT, 0xff5f00, RED, true)                                    \
    ROW(INK_GLAZE_SHADE, 0x5f87d7, CYAN, false)                                \
    ROW(INK_GLAZE, 0x87d7ff, CYAN, true)                                       \
    ROW(INK_NEPHRITE, 0x5fd787, GREEN, true)                                   \
    ROW(INK_NEPHRITE_LIGHT, 0xafffd7, GREEN, true)                             \
    ROW(INK_ROBE, 0x00afd7, CYAN, false)                                       \
    ROW(INK_ROSE_ROBE, 0xd75f87, MAGENTA, false)                               \
    ROW(INK_GREEN_ROBE, 0x87af5f, GREEN, false)                                \
    ROW(INK_VIOLET_ROBE, 0x8787d7, BLUE, true)                                 \
    ROW(INK_OCHRE_ROBE, 0xd7875f, YELLOW, false)                               \
    ROW(INK_GUEST_SKIN, 0xd7af87, WHITE, false)                                \
    ROW(INK_SKIN, 0xffd7af, WHITE, false)                                      \
    ROW(INK_BRONZE, 0xaf8700, YELLOW, true)                                    \
    ROW(INK_PATINA, 0x5faf87, GREEN, false)                                    \
    ROW(INK_PATINA_LIGHT, 0x87d7af, GREEN, true)                               \
    ROW(INK_PEWTER, 0x949494, WHITE, false)                                    \
    ROW(INK_PEWTER_LIGHT, 0xc6c6c6, WHITE, false)                              \
    ROW(INK_POT_LABEL, 0xffffd7, WHITE, true)                                  \
    ROW(INK_CALLED, 0xff0000, RED, true)                                       \
    ROW(INK_SPENT_SHAFT, 0x8a8a8a, WHITE, false)                               \
    ROW(INK_SPENT_FEATHER, 0xaf5f5f, RED, false)                               \
    ROW(INK_SHAFT, 0xffffff, WHITE, true)                                      \
    ROW(INK_FEATHER, 0xff4030, RED, true)                                      \
    ROW(INK_YELLOW_FEATHER, 0xffff00, YELLOW, true)                            \
    ROW(INK_GREEN_FEATHER, 0x87ff00, GREEN, true)                              \
    ROW(INK_PINK_FEATHER, 0xff87ff, MAGENTA, true)                             \
    ROW(INK_BLUE_FEATHER, 0x5fafff, BLUE, true)                                \
    ROW(INK_ORANGE_FEATHER, 0xff8700, YELLOW, false)                           \
    ROW(INK_VIOLET_FEATHER, 0xaf87ff, MAGENTA, false)                          \
    ROW(INK_RIVAL_FEATHER, 0x5fffff, CYAN, true)                               \
    ROW(INK_TRAIL, 0x8787af, CYAN, false)                                      \
    ROW(INK_METER_TRACK, 0x2e2a2a, WHITE, false)                               \
    ROW(INK_METER_FILL, 0x1f948c, CYAN, false)                                 \
    ROW(INK_BAND, 0xffc81e, YELLOW, false)                                     \
    ROW(INK_BAND_FILLED, 0xffffc8, YELLOW, true)                               \
    ROW(INK_STALE_BAND, 0x87875f, YELLOW, false)                               \
    ROW(INK_STALE_BAND_FILLED, 0xafaf87, YELLOW, false)                        \
    ROW(INK_METER_TOP, 0xff5f00, RED, false)                                   \
    ROW(INK_BRONZE_MEDAL, 0xd7875f, RED, false)                                \
    ROW(INK_SILVER_MEDAL, 0xc6d0dc, WHITE, true)                               \
    ROW(INK_GOLD_MEDAL, 0xffc81e, YELLOW, true)                                \
    ROW(INK_JADE_MEDAL, 0x5fd7a0, GREEN, true)                                 \
    ROW(INK_QUIET, 0x8f867c, WHITE, false)                                     \
    ROW(INK_LABEL, 0xaaa194, WHITE, false)                                     \
    ROW(INK_TEXT, 0xdfd9cb, WHITE, false)                                      \
    ROW(INK_VALUE, 0xffffff, WHITE, true)                                      \
    ROW(INK_GOLD, 0xf5d070, YELLOW, true)                                      \
    ROW(INK_GOOD, 0x87ffaf, GREEN, true)                                       \
    ROW(INK_BAD, 0xffaf87, RED, true)

#define AS_INK(name, painted, of_8, bold) name,
enum ink { EACH_INK(AS_INK) INKS };

struct ink_colours {
    colour painted;
    uint8_t of_8;
    bool bold;
};

extern const struct ink_colours ink_colours[INKS];

/* The inks of text suit a dark ground. This gives the colour that stands for an
 * ink on a pale one, such as the paper of INK_PANEL. */
colour ink_on_paper(enum ink ink);

#endif
