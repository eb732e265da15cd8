/* An easel is what every painter is given: a brush, the tableau (what the
 * picture holds; see scenery/tableau.h), and the colours of its light. */
#ifndef PAINTING_EASEL_H
#define PAINTING_EASEL_H

#include "paint/shapes.h"
#include "painting/light.h"
#include "scenery/tableau.h"

/* Twigs, needles and thin bars are painted only if a pixel (see paint/brush.h)
 * is narrower than this, in the brush's units. */
#define FINE_PIXEL 7

struct easel {
    struct brush brush; /* in world units, for scenery */
    const struct tableau *tableau;
    struct light light;
    /* The edges of the window, in the world. A wide or a tall window shows more
     * than the world, and a narrow one less. */
    double left, bottom, right, top;
    bool has_detail; /* the window is large enough for faces and tiles */
    /* Whether the look is "ink", with 256 colours. Paint that does not turn
     * grey there is truest if its red, green and blue are each 0x00, 0x5f,
     * 0x87, 0xaf, 0xd7 or 0xff. */
    bool in_ink;
};

struct easel easel_for(struct surface *surface, const struct tableau *tableau);
/*
 * Returns an easel for a landscape that is seen through a window or a door. It
 * paints at `scale` times the size, from `origin`. That and the opening's
 * `left`, `right` and `top` are in the given easel's units.
 */
struct easel easel_outside(const struct easel *easel, struct point origin,
                           double scale, double left, double right, double top);
/* Returns the factor, from 1 to `most`, by which scenery should grow to fill a
 * tall window. */
double easel_loftiness(const struct easel *easel, double most);
/* Where a place in the brush's units lies in the world. */
struct point easel_to_world(const struct easel *easel, struct point at);

#endif
