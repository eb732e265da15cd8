/* Draws a pot, from the same profile that arrows collide with. */
#ifndef LINE_ART_POT_H
#define LINE_ART_POT_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

/* This ignores the state's `shift` and `rock`: the caller must have moved the
 * pot by them. */
void pot_stroke(struct canvas *canvas, const struct pot *pot,
                struct body_state state);

#endif
