/* What a shape is filled with: a flat colour, a gradient, or a function. */
#ifndef PAINT_FILL_H
#define PAINT_FILL_H

#include <stddef.h>

#include "base/macros.h"
#include "paint/viewport.h"
#include "term/colour.h"

#define MOST_STOPS 8

/* Returns the paint, which may be see-through, for a place in the brush's
 * units. `under` is the colour that is there already. */
typedef colour shader(const void *context, struct point at, colour under);

struct fill {
    enum {
        FILL_FLAT,
        FILL_LINEAR,
        FILL_ROUND,
        FILL_SHADER,
        FILL_SOFT_SHADER
    } kind;
    /* A linear gradient runs `from` one point `to` another. A round one spreads
     * `from` a centre, and `to` holds its two radii. */
    struct point from, to;
    int count;
    /* The gradient's colours, evenly spaced. Past its ends, the first and the
     * last colour continue. */
    colour stops[MOST_STOPS];
    shader *shade;
    const void *context;
};

/* In these, the last arguments are the gradient's colours. */
#define STOPS(...) COUNT(((colour[]){__VA_ARGS__})), {__VA_ARGS__}, NULL, NULL
#define FLAT(c) (&(struct fill){FILL_FLAT, {0, 0}, {0, 0}, STOPS(c)})
#define ALONG(x0, y0, x1, y1, ...)                                             \
    (&(struct fill){FILL_LINEAR, {x0, y0}, {x1, y1}, STOPS(__VA_ARGS__)})
#define DOWNWARDS(top, bottom, ...) ALONG(0, top, 0, bottom, __VA_ARGS__)
#define ACROSS(left, right, ...) ALONG(left, 0, right, 0, __VA_ARGS__)
#define OUTWARDS(x, y, radius_x, radius_y, ...)                                \
    (&(struct fill){                                                           \
        FILL_ROUND, {x, y}, {radius_x, radius_y}, STOPS(__VA_ARGS__)})
#define SHADED(function, data)                                                 \
    (&(struct fill){FILL_SHADER, .shade = (function), .context = (data)})
/* SOFTLY_SHADED costs a quarter as much as SHADED, since it shades 2 x 2
 * samples at a time. Its function must ignore `under`. */
#define SOFTLY_SHADED(function, data)                                          \
    (&(struct fill){FILL_SOFT_SHADER, .shade = (function), .context = (data)})

/* Makes translucent paint. `opacity` is from 0, for clear, to 1. */
static inline colour
see_through(colour c, double opacity)
{
    return (c & RGB_BITS) | (colour)(255 * (1 - CLAMP(opacity, 0, 1))) << 24;
}

/* The colour at `part`, from 0 to 1, of the way through evenly spaced stops. */
static inline colour
colour_among(const colour *stops, int count, double part)
{
    int place = (int)(CLAMP(part, 0, 1) * (count - 1) * 256), stop = place >> 8;

    return stop >= count - 1 ? stops[count - 1]
                             : colour_blend(stops[stop], stops[stop + 1],
                                            (unsigned)place & 255);
}

#endif
