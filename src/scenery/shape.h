/* An outline that collides, laid over a grid of pixels, dots or cells. */
#ifndef SCENERY_SHAPE_H
#define SCENERY_SHAPE_H

#include "paint/viewport.h"
#include "physics/prop.h"

struct shape {
    int count;
    struct point corners[OUTLINE_MOST_POINTS];
    struct point origin; /* what its spots are measured from */
    struct point dots;   /* across and down, in one spot */
    const struct viewport *viewport;
};

/* A pixel, dot or cell whose middle is inside a shape. */
struct spot {
    int col, row;                  /* counted in spots */
    double x, y;                   /* from the origin, in units */
    struct point size;             /* in units */
    bool left, right, top, bottom; /* the sides on which the shape ends */
};

/*
 * `shift` is rounded to whole spots, so that what swings keeps its look. A
 * shape thinner than a spot is thickened, so that it never breaks up.
 */
struct shape shape_of(const struct outline *outline, struct point origin,
                      double shift, const struct viewport *viewport,
                      struct point dots);
void shape_each_spot(const struct shape *shape,
                     void (*visit)(const struct spot *spot, void *context),
                     void *context);

#endif
