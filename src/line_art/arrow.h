/* Draws an arrow in braille dots or in ASCII. */
#ifndef LINE_ART_ARROW_H
#define LINE_ART_ARROW_H

#include "paint/canvas.h"
#include "scenery/activity.h"
#include "scenery/attire.h"

void arrow_stroke(struct canvas *canvas, const struct shown_arrow *arrow,
                  const struct attire *attire);

#endif
