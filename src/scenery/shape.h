/* Finds the pixels, dots or cells that a body's outline covers. */
#ifndef SCENERY_SHAPE_H
#define SCENERY_SHAPE_H

#include "paint/viewport.h"
#include "physics/prop.h"

/* A pixel, dot or cell whose middle is inside an outline. */
struct patch {
    int col, row;                  /* counted in patches */
    double x, y;                   /* from the body's place, in units */
    struct point size;             /* in units */
    bool left, right, top, bottom; /* the sides on which the shape ends */
};

/* An outline, laid over a grid of patches. */
struct shape {
    int count;
    struct point corners[OUTLINE_MOST_POINTS];
    struct point origin; /* the body's place */
    struct point dots;   /* the size of a patch, in dots */
    const struct viewport *viewport;
};

/*
 * `shift` is rounded to whole patches, so that what swings keeps its look. A
 * shape thinner than a patch is thickened, so that it never breaks up.
 */
struct shape shape_of(const struct outline *outline, struct point origin,
                      double shift, const struct viewport *viewport,
                      struct point dots);
void shape_each_patch(const struct shape *shape,
                      void (*visit)(const struct patch *patch, void *context),
                      void *context);

#endif
