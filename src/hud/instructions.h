/* Tells the player what to press, naming only what works on this terminal. */
#ifndef HUD_INSTRUCTIONS_H
#define HUD_INSTRUCTIONS_H

#include "play/turn.h"

/* Draws the prompt, and on a touch screen the Throw button. */
void instructions_draw(struct canvas *canvas, const struct turn *turn);

#endif
