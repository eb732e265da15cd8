#include "paint/ink.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

#define AS_COLOURS(name, of_256, of_8, bold) {of_256, of_8, bold},
const struct ink_colours ink_colours[INKS] = {EACH_INK(AS_COLOURS)};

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
