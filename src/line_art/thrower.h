/* Draws the figure that throws. Its arm is separate, as it follows the aim. */
#ifndef LINE_ART_THROWER_H
#define LINE_ART_THROWER_H

#include "paint/canvas.h"
#include "scenery/players.h"
#include "scenery/tableau.h"

void thrower_stroke(struct canvas *canvas, const struct person *person,
                    enum stance stance);
void thrower_stroke_arm(struct canvas *canvas, const struct person *person,
                        enum stance stance, struct point hand);

#endif
