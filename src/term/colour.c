#include "term/colour.h"

#include <math.h>
#include <stdbool.h>

#include "base/macros.h"

#define FIRST_IN_CUBE 16
#define FIRST_GREY 232
#define GREYS 24
/* Black and white have the same contrast against a ground this light. */
#define MIDDLE_LUMINANCE 0.179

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

/* Weak parts lose more than strong ones, so the hue gets richer, not greyer. */
static int
deeper(int level)
{
    return level * (level + 1024) / 1536;
}

colour
colour_against(colour c, colour ground, double wanted)
{
    bool darken = colour_luminance(ground) > MIDDLE_LUMINANCE;

    if (colour_contrast(c, ground) >= LEAST_CONTRAST)
        return c;
    for (int step = 0; step < 12 && colour_contrast(c, ground) < wanted; step++)
        c = darken ? colour_from(deeper(red_of(c)), deeper(green_of(c)),
                                 deeper(blue_of(c)))
                   : colour_mix(c, 0xffffff, 0.2);
    return c;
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

int
colour_palette_number(colour c)
{
    int mean = (red_of(c) + green_of(c) + blue_of(c)) / 3;
    int grey = FIRST_GREY + CLAMP((mean - 3) / 10, 0, GREYS - 1);
    int in_cube = FIRST_IN_CUBE + 36 * nearest_in_cube(red_of(c)) +
                  6 * nearest_in_cube(green_of(c)) +
                  nearest_in_cube(blue_of(c));

    return colour_distance(c, colour_of_palette_number(grey)) <
                   colour_distance(c, colour_of_palette_number(in_cube))
               ? grey
               : in_cube;
}

colour
colour_shown(colour c, int colours)
{
    return colours > 256 ? c
                         : colour_of_palette_number(colour_palette_number(c));
}
