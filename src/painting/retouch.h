/* Fitting sees one cell at a time, so it cannot tell when a thing in play is
 * faint against the next cell. This mends such places once a layer is fitted.
 */
#ifndef PAINTING_RETOUCH_H
#define PAINTING_RETOUCH_H

#include "paint/surface.h"

/* Gives LEAST_CONTRAST to each solid thing and arrow in the cells of the layer
 * that has just been finished, against every colour that borders it. */
void retouch_layer(struct surface *surface);

#endif
