/* Draws a stage and its activity in lines, for a display with 8 colours or
 * none.
 */
#ifndef LINE_ART_DRAWING_H
#define LINE_ART_DRAWING_H

#include "paint/canvas.h"
#include "scenery/stage.h"

/* Covers the whole canvas with all that stands still. */
void drawing_of_stage(struct canvas *canvas, const struct stage *stage);
/* Adds what swings or flutters, and the activity. */
void drawing_of_activity(struct canvas *canvas, const struct stage *stage,
                         const struct activity *activity);

#endif
