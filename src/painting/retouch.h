/*
 * Fitting (see paint/fit.h) sees one cell at a time, so it cannot tell when an
 * arrow, pot or obstacle is faint against the next cell. Retouching mends such
 * places once a layer has been fitted.
 */
#ifndef PAINTING_RETOUCH_H
#define PAINTING_RETOUCH_H

#include "paint/surface.h"

/* Gives each solid thing and arrow LEAST_CONTRAST against every colour that
 * borders it, in and beside the cells of the layer that has just been finished.
 * Where no shade of the thing would do, the ground changes too. */
void retouch_layer(struct surface *surface);

#endif
