/* Draws a tableau and its activity in lines, for a display with 8 colours or
 * none.
 */
#ifndef LINE_ART_DRAWING_H
#define LINE_ART_DRAWING_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

/* Covers the whole canvas with all that stands still. */
void drawing_of_tableau(struct canvas *canvas, const struct tableau *tableau);
/* Adds what swings or flutters, and the activity. */
void drawing_of_activity(struct canvas *canvas, const struct tableau *tableau,
                         const struct activity *activity);

#endif
