/* Paints the bodies (pots and obstacles) on the outlines that arrows hit. */
#ifndef PAINTING_BODIES_BODIES_H
#define PAINTING_BODIES_BODIES_H

#include "painting/easel.h"

/* Adds mist or shade to the background behind the bodies, so that they will
 * stand out, and then their shadows and the like. */
void bodies_prepare_background(const struct easel *easel);
/* Rounds a swinging body's shift to the whole pixels by which it is shown. */
double body_shown_shift(const struct easel *easel, double shift);
void body_paint(const struct easel *easel, const struct body *body,
                struct body_state state);

#endif
