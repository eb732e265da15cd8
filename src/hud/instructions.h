/* What to press now, at each point of a turn. It names only what works here. */
#ifndef HUD_INSTRUCTIONS_H
#define HUD_INSTRUCTIONS_H

#include "play/turn.h"

/* The prompt, and for a finger the Throw button. */
void instructions_draw(struct canvas *canvas, const struct turn *turn);

#endif
