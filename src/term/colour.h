/* Colours as 0xRRGGBB: mixing them, their contrast, and the 256 of xterm. */
#ifndef TERM_COLOUR_H
#define TERM_COLOUR_H

#include <stdint.h>

/* The painting code may use the top byte for transparency: see see_through() in
 * paint/fill.h. */
typedef uint32_t colour;

#define RGB_BITS 0xffffffU
/* The least contrast at which a pot or an arrow stands out. It is the figure
 * for graphics in WCAG, the web's accessibility guidelines. */
#define LEAST_CONTRAST 3.0

static inline int
red_of(colour c)
{
    return (int)(c >> 16 & 0xff);
}

static inline int
green_of(colour c)
{
    return (int)(c >> 8 & 0xff);
}

static inline int
blue_of(colour c)
{
    return (int)(c & 0xff);
}

/* Each part must be from 0 to 255. */
static inline colour
colour_from(int red, int green, int blue)
{
    return (colour)(red << 16 | green << 8 | blue);
}

/* Mixes all four bytes. `share` is how much of `b` to take, from 0 to 256. */
static inline colour
colour_blend(colour a, colour b, unsigned share)
{
    const colour pair = 0xff00ff, half = 0x800080;
    colour low = (a & pair) * (256 - share) + (b & pair) * share + half;
    colour high =
        (a >> 8 & pair) * (256 - share) + (b >> 8 & pair) * share + half;

    return (low >> 8 & pair) | (high & ~pair);
}

/* Gives `a` if `part` is 0 or less, and `b` if it is 1 or more. */
static inline colour
colour_mix(colour a, colour b, double part)
{
    return part <= 0   ? a
           : part >= 1 ? b
                       : colour_blend(a, b, (unsigned)(part * 256));
}

/* The sum of the squared differences in red, green and blue. */
static inline int
colour_distance(colour a, colour b)
{
    int red = red_of(a) - red_of(b), green = green_of(a) - green_of(b),
        blue = blue_of(a) - blue_of(b);

    return red * red + green * green + blue * blue;
}

/* How much light a colour gives, from 0 for black to 1 for white. */
double colour_luminance(colour c);
/* WCAG's ratio: 1 for colours that are equally light, 21 for black on white. */
double colour_contrast(colour a, colour b);

/* The number of the most similar of xterm's colours from 16 to 255. */
int colour_palette_number(colour c);
colour colour_of_palette_number(int number);
/* Returns `c` if `colours` is over 256, and otherwise the most similar of
 * xterm's colours. */
colour colour_shown(colour c, int colours);

#endif
