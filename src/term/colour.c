#include "term/colour.h"

#include <math.h>
#include <stdbool.h>

#include "base/macros.h"

#define FIRST_IN_CUBE 16
#define FIRST_GREY 232
#define GREYS 24
/* It is prime, so that similar colours take different places. */
#define RECENT_COLOURS 509

/* Undoes sRGB's curve. The table is filled as it is needed. */
static double
linear(int level)
{
    static float known[256];
    double part = level / 255.0;

    if (known[level] == 0)
        known[level] =
            (float)(part <= 0.04045 ? part / 12.92
                                    : pow((part + 0.055) / 1.055, 2.4));
    return known[level];
}

double
colour_luminance(colour c)
{
    return 0.2126 * linear(red_of(c)) + 0.7152 * linear(green_of(c)) +
           0.0722 * linear(blue_of(c));
}

double
colour_contrast(colour a, colour b)
{
    double ratio = (colour_luminance(a) + 0.05) / (colour_luminance(b) + 0.05);

    return ratio >= 1 ? ratio : 1 / ratio;
}

colour
colour_of_palette_number(int number)
{
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    int in_cube = number - FIRST_IN_CUBE, grey = 8 + 10 * (number - FIRST_GREY);

    if (number >= FIRST_GREY)
        return colour_from(grey, grey, grey);
    return colour_from(levels[in_cube / 36], levels[in_cube / 6 % 6],
                       levels[in_cube % 6]);
}

static int
nearest_in_cube(int level)
{
    return level < 48 ? 0 : level < 115 ? 1 : (level - 35) / 40;
}

/* A colour as its lightness and a point on the wheel of hues. */
struct tone {
    double lightness, x, y, chroma;
};

static struct tone
tone_of(colour c)
{
    double x = red_of(c) - (green_of(c) + blue_of(c)) / 2.0,
           y = 0.866 * (green_of(c) - blue_of(c));

    return (struct tone){0.3 * red_of(c) + 0.6 * green_of(c) + 0.1 * blue_of(c),
                         x, y, sqrt(x * x + y * y)};
}

/* The 256 are so coarse that the nearest is often of another hue, such as
 * orange for a dark red. So a wrong hue counts for far more than a wrong
 * chroma. */
static double
unlikeness(struct tone a, struct tone b)
{
    double lightness = a.lightness - b.lightness, chroma = a.chroma - b.chroma;
    double hue_squared = 2 * (a.chroma * b.chroma - a.x * b.x - a.y * b.y);

    return lightness * lightness + 0.6 * chroma * chroma + 3 * hue_squared;
}

static int
search_palette(colour c)
{
    struct tone wanted = tone_of(c);
    int best =
        FIRST_GREY + CLAMP((int)(wanted.lightness - 2.5) / 10, 0, GREYS - 1);
    int nearest = FIRST_IN_CUBE + 36 * nearest_in_cube(red_of(c)) +
                  6 * nearest_in_cube(green_of(c)) +
                  nearest_in_cube(blue_of(c));

    if (c == colour_of_palette_number(nearest))
        return nearest;

    double least = unlikeness(wanted, tone_of(colour_of_palette_number(best)));

    /* This tries the nearest in the cube and the 26 around it. At a face of
     * the cube some wrap round to far colours, which their cost rules out. */
    for (int i = 0; i < 27 && wanted.chroma > 0; i++) {
        int number =
            CLAMP(nearest + 36 * (i / 9 - 1) + 6 * (i / 3 % 3 - 1) + i % 3 - 1,
                  FIRST_IN_CUBE, FIRST_GREY - 1);
        double cost =
            unlikeness(wanted, tone_of(colour_of_palette_number(number)));

        if (cost < least) {
            best = number;
            least = cost;
        }
    }
    return best;
}

/* The search is slow, and each frame asks for the same few colours. */
int
colour_palette_number(colour c)
{
    static struct {
        colour asked;
        int number; /* 0 if none has been asked for */
    } recent[RECENT_COLOURS];
    colour place = c % RECENT_COLOURS;

    if (recent[place].number == 0 || recent[place].asked != c) {
        recent[place].asked = c;
        recent[place].number = search_palette(c);
    }
    return recent[place].number;
}

colour
colour_shown(colour c, int colours)
{
    return colours > 256 ? c
                         : colour_of_palette_number(colour_palette_number(c));
}
