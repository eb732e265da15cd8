/* Paints a stage and its activity, for a display with 256 colours or more. */
#ifndef PAINTING_PAINTING_H
#define PAINTING_PAINTING_H

#include "paint/surface.h"
#include "scenery/stage.h"

/* Repaints the stage from the part that `changed`, and then the activity. If
 * that is PART_VENUE, the surface must just have been begun. */
void painting_update(struct surface *surface, const struct stage *stage,
                     const struct activity *activity, enum stage_part changed);

#endif
