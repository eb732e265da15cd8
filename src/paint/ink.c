#include "paint/ink.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

#define AS_COLOURS(name, painted, of_8, bold) {painted, of_8, bold},
const struct ink_colours ink_colours[INKS] = {EACH_INK(AS_COLOURS)};

colour
ink_on_paper(enum ink ink)
{
    switch (ink) {
    case INK_QUIET:
    case INK_LABEL:
        return 0x655d52;
    case INK_TEXT:
        return 0x302923;
    case INK_VALUE:
        return 0x120e0c;
    case INK_GOLD:
    case INK_SEAL:
        return ink_colours[INK_VERMILION].painted;
    case INK_GOOD:
        return 0x00643c;
    case INK_BAD:
        return 0x8a1450;
    case INK_BRONZE_MEDAL:
        return 0x8c4a24;
    case INK_SILVER_MEDAL:
        return 0x566270;
    case INK_GOLD_MEDAL:
        return 0x8a6400;
    case INK_JADE_MEDAL:
        return 0x007050;
    default:
        return ink_colours[ink].painted;
    }
}
