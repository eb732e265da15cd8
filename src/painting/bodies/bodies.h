/* Paints the pots and obstacles, each on the outline that collides. */
#ifndef PAINTING_BODIES_BODIES_H
#define PAINTING_BODIES_BODIES_H

#include "painting/easel.h"

/* Changes the venue behind the bodies, so that they will stand out from it. */
void bodies_prepare_background(const struct easel *easel);
void body_paint(const struct easel *easel, const struct body *body,
                struct body_state state);

#endif
