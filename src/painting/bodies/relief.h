/* Makes a body stand out from any venue. Mist or shade gathers behind it, and
 * its edge is deepened or lit wherever it would still be faint. */
#ifndef PAINTING_BODIES_RELIEF_H
#define PAINTING_BODIES_RELIEF_H

#include "painting/easel.h"

bool relief_ground_is_dark(const struct easel *easel, const struct body *body);
/* Veils the venue behind a body, over the whole of its swing. */
void relief_clear_ground(const struct easel *easel, const struct body *body);
/* Gives contrast to the outermost pixel of a body that has been painted. */
void relief_edge(const struct easel *easel, const struct body *body);

#endif
