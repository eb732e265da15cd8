/* Reflections in water and in polished floors. */
#ifndef PAINTING_LAND_MIRROR_H
#define PAINTING_LAND_MIRROR_H

#include "painting/easel.h"

struct mirror {
    double edge;     /* the height of the line where the reflection starts */
    double depth;    /* how far below the edge the image has faded out */
    double strength; /* the image's opacity at the edge, from 0 to 1 */
    bool has_ripples;
};

/* Mirrors whatever has been painted above the edge. */
void mirror_paint(const struct easel *easel, struct mirror mirror);

#endif
