/* Draws the streamer that shows the wind, and its pole. */
#ifndef LINE_ART_STREAMER_H
#define LINE_ART_STREAMER_H

#include "paint/canvas.h"
#include "scenery/wind.h"

void streamer_stroke(struct canvas *canvas, const struct streamer *streamer);

#endif
