/* The painter of each kind of body (a pot or an obstacle). */
#ifndef PAINTING_BODIES_PAINTERS_H
#define PAINTING_BODIES_PAINTERS_H

#include "painting/bodies/subject.h"

struct body_painter {
    void (*paint)(const struct subject *subject);
    /* Adds to the background what belongs to the body but neither moves nor
     * stops an arrow, such as its shadow. It may be NULL. */
    void (*paint_setting)(const struct subject *subject);
};

/* If a kind of body is missing from this list, bodies.c does not compile. */
extern const struct body_painter pot_painter, screen_painter, rafters_painter,
    gate_painter, gong_painter, drum_painter, canopy_painter, lantern_painter,
    ring_painter, ledge_painter, crag_painter, overhang_painter, arch_painter,
    water_painter, turtle_painter;

#endif
