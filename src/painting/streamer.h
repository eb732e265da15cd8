/* Paints the silk streamer that shows the wind, if any blows, and its pole. */
#ifndef PAINTING_STREAMER_H
#define PAINTING_STREAMER_H

#include "painting/easel.h"

void streamer_paint(const struct easel *easel);

#endif
