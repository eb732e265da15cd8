/* Paints a tableau and its activity, for a display with 256 colours or more. */
#ifndef PAINTING_PAINTING_H
#define PAINTING_PAINTING_H

#include "paint/surface.h"
#include "scenery/tableau.h"

/* Repaints the tableau from the part that `changed`, and then the activity. If
 * that is PART_VENUE, the surface must just have been begun. */
void painting_update(struct surface *surface, const struct tableau *tableau,
                     const struct activity *activity,
                     enum tableau_part changed);

#endif
