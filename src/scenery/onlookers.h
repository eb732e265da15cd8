/* Draws the people who watch. They are dim, so that the arrow stands out. */
#ifndef SCENERY_ONLOOKERS_H
#define SCENERY_ONLOOKERS_H

#include "paint/paint.h"
#include "physics/field.h"

enum mood {
    MOOD_ABSENT,
    MOOD_WATCHING,
    MOOD_PLEASED,
    MOOD_CHEERING,
    MOOD_WINCING
};

/* The first paints them, and the second draws them in lines. An onlooker is
 * left out if a pot or an obstacle stands in their place. */
void onlookers_paint(struct surface *paint, const struct field *field,
                     enum mood mood);
void onlookers_stroke(struct canvas *canvas, const struct field *field,
                      enum mood mood);

#endif
