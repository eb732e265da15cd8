/* Inks are the game's colours, named by what they are used for. */
#ifndef PAINT_INK_H
#define PAINT_INK_H

#include <stdbool.h>
#include <stdint.h>

/* A row gives an ink's name, its colour on a terminal with 256 colours, and its
 * colour and boldness on one with 8. Where something moves, the earlier of a
 * cell's two inks is its background. The pot's inks must stay together, from
 * INK_HOLLOW to INK_CALLED, which lights the opening that the player aims for.
 * A "band" is the part of the power meter that scores. */
#define EACH_INK(ROW)                                                          \
    ROW(INK_BAR, 233, BLACK, false)                                            \
    ROW(INK_NIGHT, 17, BLUE, false)                                            \
    ROW(INK_PLASTER, 235, WHITE, false)                                        \
    ROW(INK_SHADOW, 234, BLUE, false)                                          \
    ROW(INK_FAR_HILL, 18, BLUE, false)                                         \
    ROW(INK_HILL, 24, BLUE, false)                                             \
    ROW(INK_WALL, 236, BLUE, false)                                            \
    ROW(INK_STONE, 238, WHITE, false)                                          \
    ROW(INK_TILE, 60, CYAN, false)                                             \
    ROW(INK_GROVE, 22, GREEN, false)                                           \
    ROW(INK_CANE, 28, GREEN, false)                                            \
    ROW(INK_LEAF, 64, GREEN, false)                                            \
    ROW(INK_MOSS, 58, GREEN, false)                                            \
    ROW(INK_DUSK, 53, MAGENTA, false)                                          \
    ROW(INK_AFTERGLOW, 89, MAGENTA, false)                                     \
    ROW(INK_SUNSET, 131, RED, false)                                           \
    ROW(INK_MIDNIGHT, 16, BLACK, false)                                        \
    ROW(INK_HAZE, 54, MAGENTA, false)                                          \
    ROW(INK_RIPPLE, 30, CYAN, false)                                           \
    ROW(INK_PANEL, 234, BLACK, false)                                          \
    ROW(INK_PILLAR, 52, RED, false)                                            \
    ROW(INK_LACQUER, 88, RED, false)                                           \
    ROW(INK_WOOD, 94, YELLOW, false)                                           \
    ROW(INK_LIGHT_WOOD, 137, YELLOW, false)                                    \
    ROW(INK_MAT, 101, GREEN, false)                                            \
    ROW(INK_MOON, 230, WHITE, true)                                            \
    ROW(INK_LAMP_GLOW, 130, YELLOW, false)                                     \
    ROW(INK_JADE, 23, CYAN, false)                                             \
    ROW(INK_BAMBOO, 29, GREEN, false)                                          \
    ROW(INK_STAR, 146, WHITE, false)                                           \
    ROW(INK_BLOSSOM, 218, MAGENTA, true)                                       \
    ROW(INK_LANTERN, 160, RED, true)                                           \
    ROW(INK_FLAME, 214, YELLOW, true)                                          \
    ROW(INK_SILK, 223, WHITE, false)                                           \
    ROW(INK_SILK_SHADE, 180, WHITE, false)                                     \
    ROW(INK_PAINTING, 66, CYAN, false)                                         \
    ROW(INK_CORD, 246, WHITE, false)                                           \
    ROW(INK_BRICK, 103, CYAN, false)                                           \
    ROW(INK_WHITEWASH_SHADE, 250, WHITE, false)                                \
    ROW(INK_WHITEWASH, 254, WHITE, false)                                      \
    ROW(INK_RED_SHADE, 124, RED, false)                                        \
    ROW(INK_RED_LIGHT, 202, RED, true)                                         \
    ROW(INK_GLAZE_SHADE, 68, CYAN, false)                                      \
    ROW(INK_GLAZE, 117, CYAN, true)                                            \
    ROW(INK_NEPHRITE, 78, GREEN, true)                                         \
    ROW(INK_NEPHRITE_LIGHT, 158, GREEN, true)                                  \
    ROW(INK_ROBE, 38, CYAN, false)                                             \
    ROW(INK_ROBE_SHADE, 31, CYAN, false)                                       \
    ROW(INK_ROSE_ROBE, 168, MAGENTA, false)                                    \
    ROW(INK_ROSE_ROBE_SHADE, 125, MAGENTA, false)                              \
    ROW(INK_GREEN_ROBE, 107, GREEN, false)                                     \
    ROW(INK_GREEN_ROBE_SHADE, 64, GREEN, false)                                \
    ROW(INK_VIOLET_ROBE, 104, BLUE, true)                                      \
    ROW(INK_VIOLET_ROBE_SHADE, 61, BLUE, true)                                 \
    ROW(INK_OCHRE_ROBE, 173, YELLOW, false)                                    \
    ROW(INK_OCHRE_ROBE_SHADE, 130, YELLOW, false)                              \
    ROW(INK_GUEST_ROBE, 95, MAGENTA, false)                                    \
    ROW(INK_OTHER_GUEST_ROBE, 66, CYAN, false)                                 \
    ROW(INK_GUEST_SKIN, 180, WHITE, false)                                     \
    ROW(INK_SKIN, 223, WHITE, false)                                           \
    ROW(INK_HAIR, 16, WHITE, false)                                            \
    ROW(INK_WHITE_HAIR, 253, WHITE, false)                                     \
    ROW(INK_LIPS, 167, RED, false)                                             \
    ROW(INK_EYE, 232, WHITE, false)                                            \
    ROW(INK_HOLLOW, 232, BLACK, false)                                         \
    ROW(INK_LAMPLIT_HOLLOW, 237, BLACK, false)                                 \
    ROW(INK_BRONZE_DARK, 94, YELLOW, false)                                    \
    ROW(INK_BRONZE, 136, YELLOW, true)                                         \
    ROW(INK_BRONZE_LIGHT, 179, YELLOW, true)                                   \
    ROW(INK_PATINA, 72, GREEN, false)                                          \
    ROW(INK_PATINA_LIGHT, 115, GREEN, true)                                    \
    ROW(INK_PEWTER_DARK, 242, WHITE, false)                                    \
    ROW(INK_PEWTER, 246, WHITE, false)                                         \
    ROW(INK_PEWTER_LIGHT, 251, WHITE, false)                                   \
    ROW(INK_POT_LABEL, 230, WHITE, true)                                       \
    ROW(INK_CALLED, 196, RED, true)                                            \
    ROW(INK_SPENT_SHAFT, 245, WHITE, false)                                    \
    ROW(INK_SPENT_FEATHER, 131, RED, false)                                    \
    ROW(INK_SHAFT, 231, WHITE, true)                                           \
    ROW(INK_FEATHER, 203, RED, true)                                           \
    ROW(INK_YELLOW_FEATHER, 226, YELLOW, true)                                 \
    ROW(INK_GREEN_FEATHER, 118, GREEN, true)                                   \
    ROW(INK_PINK_FEATHER, 213, MAGENTA, true)                                  \
    ROW(INK_BLUE_FEATHER, 75, BLUE, true)                                      \
    ROW(INK_ORANGE_FEATHER, 208, YELLOW, false)                                \
    ROW(INK_VIOLET_FEATHER, 141, MAGENTA, false)                               \
    ROW(INK_RIVAL_FEATHER, 87, CYAN, true)                                     \
    ROW(INK_TRAIL, 103, CYAN, false)                                           \
    ROW(INK_METER_TRACK, 237, WHITE, false)                                    \
    ROW(INK_METER_FILL, 110, CYAN, false)                                      \
    ROW(INK_BAND, 178, YELLOW, false)                                          \
    ROW(INK_BAND_FILLED, 227, YELLOW, true)                                    \
    ROW(INK_STALE_BAND, 101, YELLOW, false)                                    \
    ROW(INK_STALE_BAND_FILLED, 144, YELLOW, false)                             \
    ROW(INK_METER_TOP, 202, RED, false)                                        \
    ROW(INK_QUIET, 243, WHITE, false)                                          \
    ROW(INK_LABEL, 246, WHITE, false)                                          \
    ROW(INK_TEXT, 252, WHITE, false)                                           \
    ROW(INK_VALUE, 231, WHITE, true)                                           \
    ROW(INK_GOLD, 221, YELLOW, true)                                           \
    ROW(INK_GOOD, 121, GREEN, true)                                            \
    ROW(INK_BAD, 216, RED, true)

#define AS_INK(name, of_256, of_8, bold) name,
enum ink { EACH_INK(AS_INK) INKS };

struct ink_colours {
    uint8_t of_256, of_8;
    bool bold;
};

extern const struct ink_colours ink_colours[INKS];

struct rgb {
    int red, green, blue;
};

/* Converts one of xterm's colours from 16 to 255. */
struct rgb rgb_of_colour(int colour);
/* How unlike two inks look with 256 colours: 0 if alike, and more if not. */
int ink_distance(enum ink a, enum ink b);
/* A cell shows only two inks. Those of greater weight are likelier to stay. */
int ink_weight(enum ink ink);

static inline bool
ink_is_of_pot(int ink)
{
    return ink >= INK_HOLLOW && ink <= INK_CALLED;
}

#endif
