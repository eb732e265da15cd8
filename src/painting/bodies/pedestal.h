/* Paints what a raised pot stands on. */
#ifndef PAINTING_BODIES_PEDESTAL_H
#define PAINTING_BODIES_PEDESTAL_H

#include "painting/bodies/subject.h"

/* The subject must be a pot with a stand. */
void pedestal_paint(const struct subject *subject);
/* The subject must be a pot that is afloat. */
void pedestal_paint_raft(const struct subject *subject);

#endif
