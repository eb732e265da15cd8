/* The mark on whatever makes a scene's fine way (see physics/field.h). It is a
 * seal of characters, so that it is as clear in a small window as in a large
 * one, and the same in every look. */
#ifndef WIDGETS_FINE_MARK_H
#define WIDGETS_FINE_MARK_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

/* The star on the seal, and the same for a text that names the fine way. */
uint32_t fine_mark_star(const struct canvas *canvas);
const char *fine_mark_text(const struct canvas *canvas);
/* Draws over the scene, if the tableau marks the fine way. The seals are lit
 * while that way is called. */
void fine_mark_draw(struct canvas *canvas, const struct tableau *tableau);

#endif
