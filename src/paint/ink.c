#include "paint/ink.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

const struct ink_colours ink_colours[INKS] = {
    [INK_BAR] = {233, BLACK, false},
    [INK_NIGHT] = {17, BLUE, false},
    [INK_PLASTER] = {235, WHITE, false},
    [INK_SHADOW] = {234, BLUE, false},
    [INK_FAR_HILL] = {18, BLUE, false},
    [INK_HILL] = {24, BLUE, false},
    [INK_WALL] = {236, BLUE, false},
    [INK_STONE] = {238, WHITE, false},
    [INK_TILE] = {60, CYAN, false},
    [INK_GROVE] = {22, GREEN, false},
    [INK_CANE] = {28, GREEN, false},
    [INK_LEAF] = {64, GREEN, false},
    [INK_MOSS] = {58, GREEN, false},
    [INK_DUSK] = {53, MAGENTA, false},
    [INK_AFTERGLOW] = {89, MAGENTA, false},
    [INK_SUNSET] = {131, RED, false},
    [INK_MIDNIGHT] = {16, BLACK, false},
    [INK_HAZE] = {54, MAGENTA, false},
    [INK_RIPPLE] = {30, CYAN, false},
    [INK_PANEL] = {234, BLACK, false},
    [INK_PILLAR] = {52, RED, false},
    [INK_LACQUER] = {88, RED, false},
    [INK_WOOD] = {94, YELLOW, false},
    [INK_LIGHT_WOOD] = {137, YELLOW, false},
    [INK_MAT] = {101, GREEN, false},
    [INK_MOON] = {230, WHITE, true},
    [INK_LAMP_GLOW] = {130, YELLOW, false},
    [INK_JADE] = {23, CYAN, false},
    [INK_BAMBOO] = {29, GREEN, false},

    [INK_STAR] = {146, WHITE, false},
    [INK_BLOSSOM] = {218, MAGENTA, true},
    [INK_LANTERN] = {160, RED, true},
    [INK_FLAME] = {214, YELLOW, true},
    [INK_SILK] = {223, WHITE, false},
    [INK_SILK_SHADE] = {180, WHITE, false},
    [INK_PAINTING] = {66, CYAN, false},
    [INK_CORD] = {246, WHITE, false},
    [INK_BRICK] = {103, CYAN, false},
    [INK_WHITEWASH_SHADE] = {250, WHITE, false},
    [INK_WHITEWASH] = {254, WHITE, false},
    [INK_RED_SHADE] = {124, RED, false},
    [INK_RED_LIGHT] = {202, RED, true},
    [INK_GLAZE_SHADE] = {68, CYAN, false},
    [INK_GLAZE] = {117, CYAN, true},
    [INK_NEPHRITE] = {78, GREEN, true},
    [INK_NEPHRITE_LIGHT] = {158, GREEN, true},
    [INK_ROBE] = {38, CYAN, false},
    [INK_ROBE_SHADE] = {31, CYAN, false},
    [INK_ROSE_ROBE] = {168, MAGENTA, false},
    [INK_ROSE_ROBE_SHADE] = {125, MAGENTA, false},
    [INK_GREEN_ROBE] = {107, GREEN, false},
    [INK_GREEN_ROBE_SHADE] = {64, GREEN, false},
    [INK_VIOLET_ROBE] = {104, BLUE, true},
    [INK_VIOLET_ROBE_SHADE] = {61, BLUE, true},
    [INK_OCHRE_ROBE] = {173, YELLOW, false},
    [INK_OCHRE_ROBE_SHADE] = {130, YELLOW, false},
    [INK_GUEST_ROBE] = {95, MAGENTA, false},
    [INK_OTHER_GUEST_ROBE] = {66, CYAN, false},
    [INK_GUEST_SKIN] = {180, WHITE, false},
    [INK_WHITE_HAIR] = {253, WHITE, false},
    [INK_LIPS] = {167, RED, false},
    [INK_EYE] = {232, WHITE, false},
    [INK_SKIN] = {223, WHITE, false},
    [INK_HAIR] = {16, WHITE, false},
    [INK_HOLLOW] = {232, BLACK, false},
    [INK_LAMPLIT_HOLLOW] = {237, BLACK, false},
    [INK_BRONZE_DARK] = {94, YELLOW, false},
    [INK_BRONZE] = {136, YELLOW, true},
    [INK_BRONZE_LIGHT] = {179, YELLOW, true},
    [INK_PATINA] = {72, GREEN, false},
    [INK_PATINA_LIGHT] = {115, GREEN, true},
    [INK_PEWTER_DARK] = {242, WHITE, false},
    [INK_PEWTER] = {246, WHITE, false},
    [INK_PEWTER_LIGHT] = {251, WHITE, false},
    [INK_POT_LABEL] = {230, WHITE, true},
    [INK_CALLED] = {196, RED, true},
    [INK_SHAFT] = {231, WHITE, true},
    [INK_SPENT_SHAFT] = {245, WHITE, false},
    [INK_SPENT_FEATHER] = {131, RED, false},
    [INK_FEATHER] = {203, RED, true},
    [INK_YELLOW_FEATHER] = {226, YELLOW, true},
    [INK_GREEN_FEATHER] = {118, GREEN, true},
    [INK_PINK_FEATHER] = {213, MAGENTA, true},
    [INK_BLUE_FEATHER] = {75, BLUE, true},
    [INK_ORANGE_FEATHER] = {208, YELLOW, false},
    [INK_VIOLET_FEATHER] = {141, MAGENTA, false},
    [INK_RIVAL_FEATHER] = {87, CYAN, true},
    [INK_TRAIL] = {103, CYAN, false},
    [INK_METER_TRACK] = {237, WHITE, false},
    [INK_METER_FILL] = {110, CYAN, false},
    [INK_BAND] = {178, YELLOW, false},
    [INK_BAND_FILLED] = {227, YELLOW, true},
    [INK_STALE_BAND] = {101, YELLOW, false},
    [INK_STALE_BAND_FILLED] = {144, YELLOW, false},
    [INK_METER_TOP] = {202, RED, false},
    [INK_QUIET] = {243, WHITE, false},
    [INK_LABEL] = {246, WHITE, false},
    [INK_TEXT] = {252, WHITE, false},
    [INK_VALUE] = {231, WHITE, true},
    [INK_GOLD] = {221, YELLOW, true},
    [INK_GOOD] = {121, GREEN, true},
    [INK_BAD] = {216, RED, true},
};

struct rgb
rgb_of_colour(int colour)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int in_cube = colour - 16, grey = 8 + 10 * (colour - 232);

    if (colour >= 232)
        return (struct rgb){grey, grey, grey};
    return (struct rgb){levels[in_cube / 36], levels[in_cube / 6 % 6],
                        levels[in_cube % 6]};
}

int
ink_distance(enum ink a, enum ink b)
{
    if (a == b)
        return 0;

    struct rgb p = rgb_of_colour(ink_colours[a].of_256),
               q = rgb_of_colour(ink_colours[b].of_256);
    int red = p.red - q.red, green = p.green - q.green, blue = p.blue - q.blue;

    return red * red + green * green + blue * blue;
}

int
ink_weight(enum ink ink)
{
    if (ink >= INK_SHAFT && ink <= INK_RIVAL_FEATHER)
        return 16;
    return ink == INK_EYE || ink == INK_CALLED ? 4 : 1;
}
