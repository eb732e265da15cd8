/* A turn as a picture: the scene, the gauges and the prompt. */
#ifndef THROW_TURN_DRAW_H
#define THROW_TURN_DRAW_H

#include "throw/turn.h"

/* Returns the frame's stamp. */
nanos turn_draw(const struct turn *turn, struct canvas *canvas,
                struct backdrop *backdrop);

#endif
