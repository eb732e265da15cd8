/* The backgrounds in line art. They skip tagged cells; see paint/stroke.h. */
#ifndef LINE_ART_VENUES_H
#define LINE_ART_VENUES_H

#include "paint/canvas.h"
#include "scenery/tableau.h"

typedef void venue_stroke(struct canvas *canvas, const struct tableau *tableau);

venue_stroke room_stroke, hall_stroke, courtyard_stroke, grove_stroke,
    temple_stroke, street_stroke, lake_stroke, wilds_stroke;
/* The courtyard, with the game's name written across the sky. */
venue_stroke title_stroke;
/* The courtyard, with its moon moved to the right of `taken_x`, in world units,
 * to leave room for the game's name. */
void courtyard_stroke_beside(struct canvas *canvas, double taken_x);

#endif
