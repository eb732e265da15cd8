/* Draws a stage and its action in lines, for a display with 8 colours or none.
 */
#ifndef LINE_ART_DRAWING_H
#define LINE_ART_DRAWING_H

#include "paint/canvas.h"
#include "scenery/stage.h"

/* Covers the whole canvas with all that stands still. */
void drawing_of_stage(struct canvas *canvas, const struct stage *stage);
/* Adds what swings or flutters, and the action. */
void drawing_of_action(struct canvas *canvas, const struct stage *stage,
                       const struct action *action);

#endif
