/* The painter of each kind of body. */
#ifndef PAINTING_BODIES_PAINTERS_H
#define PAINTING_BODIES_PAINTERS_H

#include "painting/bodies/subject.h"

struct body_painter {
    void (*paint)(const struct subject *subject);
    /* May be NULL. Adds to the venue what belongs to the body but neither moves
     * nor stops an arrow, such as its shadow. */
    void (*paint_setting)(const struct subject *subject);
};

#define DECLARE_PAINTER(constant, name)                                        \
    extern const struct body_painter name##_painter;
EACH_BODY_KIND(DECLARE_PAINTER)

#endif
