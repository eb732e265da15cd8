/* Puts a body (a pot or an obstacle) in relief: paints mist or shade behind it,
 * so that it stands out from any background. */
#ifndef PAINTING_BODIES_RELIEF_H
#define PAINTING_BODIES_RELIEF_H

#include "painting/easel.h"

/* Whether what has been painted behind the body is dark, on average. */
bool relief_background_is_dark(const struct easel *easel,
                               const struct body *body);
/* Paints shade on a dark background, or mist on a light one, behind every place
 * that the body can swing to. */
void relief_veil_background(const struct easel *easel, const struct body *body);

#endif
