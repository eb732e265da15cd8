/* Gathers mist or shade behind a body, so that it stands out from any venue. */
#ifndef PAINTING_BODIES_RELIEF_H
#define PAINTING_BODIES_RELIEF_H

#include "painting/easel.h"

bool relief_ground_is_dark(const struct easel *easel, const struct body *body);
/* Veils the venue behind a body, over the whole of its swing. */
void relief_clear_ground(const struct easel *easel, const struct body *body);

#endif
