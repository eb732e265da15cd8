/* Paints the pots and obstacles, each on the outline that collides. */
#ifndef PAINTING_BODIES_BODIES_H
#define PAINTING_BODIES_BODIES_H

#include "painting/easel.h"

/* Changes the venue behind the bodies, so that they will stand out from it. */
void bodies_prepare_background(const struct easel *easel);
/* Rounds a swinging body's shift to the whole pixels by which it is shown. */
double body_shown_shift(const struct easel *easel, double shift);
void body_paint(const struct easel *easel, const struct body *body,
                struct body_state state);

#endif
