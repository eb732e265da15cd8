/* Paints an arrow, whether it is in the hand, in flight or at rest. */
#ifndef PAINTING_ARROW_H
#define PAINTING_ARROW_H

#include "painting/easel.h"

void arrow_paint(const struct easel *easel, const struct shown_arrow *arrow);

#endif
