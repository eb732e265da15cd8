/* What every part of the painting is given: a brush, the stage and its light.
 */
#ifndef PAINTING_EASEL_H
#define PAINTING_EASEL_H

#include "paint/shapes.h"
#include "painting/light.h"
#include "scenery/stage.h"

struct easel {
    struct brush brush; /* in world units, for scenery */
    const struct stage *stage;
    struct light light;
    /* The edges of the window, in the world. A wide or a tall window shows more
     * than the world, and a narrow one less. */
    double left, bottom, right, top;
    bool has_detail; /* the window is large enough for faces, tiles and lattices
                      */
};

struct easel easel_for(struct surface *surface, const struct stage *stage);

#endif
