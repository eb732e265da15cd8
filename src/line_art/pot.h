/* Draws a pot, from the same profile that arrows collide with. */
#ifndef LINE_ART_POT_H
#define LINE_ART_POT_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

/* The caller has moved the pot by the state's `shift` and `rock`. */
void pot_stroke(struct canvas *canvas, const struct pot *pot,
                struct body_state state);

#endif
