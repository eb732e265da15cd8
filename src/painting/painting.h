/* Paints a scene for a display with 256 colours or more. The tableau is the
 * part that seldom changes, and the activity is the part that moves. */
#ifndef PAINTING_PAINTING_H
#define PAINTING_PAINTING_H

#include "paint/surface.h"
#include "scenery/tableau.h"

/* Repaints the part `changed` of the tableau and all later parts, and then the
 * activity. For PART_VENUE, call surface_begin() first. */
void painting_update(struct surface *surface, const struct tableau *tableau,
                     const struct activity *activity,
                     enum tableau_part changed);

#endif
