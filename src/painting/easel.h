/* What every painter is given: a brush, the tableau and its light. */
#ifndef PAINTING_EASEL_H
#define PAINTING_EASEL_H

#include "paint/shapes.h"
#include "painting/light.h"
#include "scenery/tableau.h"

/* Twigs, needles and thin bars show where a pixel is narrower than this. */
#define FINE_PIXEL 7

struct easel {
    struct brush brush; /* in world units, for scenery */
    const struct tableau *tableau;
    struct light light;
    /* The edges of the window, in the world. A wide or a tall window shows more
     * than the world, and a narrow one less. */
    double left, bottom, right, top;
    bool has_detail; /* the window is large enough for faces and tiles */
    /* Only 256 colours can be shown, so paint that keeps its colour does best
     * with levels of 0x00, 0x5f, 0x87, 0xaf, 0xd7 and 0xff. */
    bool in_ink;
};

struct easel easel_for(struct surface *surface, const struct tableau *tableau);
/* Gives an easel that paints the landscape smaller, with its origin moved to
 * `origin`, between `left` and `right` and no higher than `top`. */
struct easel easel_outside(const struct easel *easel, struct point origin,
                           double scale, double left, double right, double top);
/* Scenery grows by this factor, up to `most`, to fill a tall window, as it does
 * in a hanging scroll. */
double easel_loftiness(const struct easel *easel, double most);
/* Where a place in the brush's units lies in the world. */
struct point easel_to_world(const struct easel *easel, struct point at);

#endif
