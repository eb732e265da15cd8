/* The guests who sit by and watch. They are dim, to leave the eye to the arrow.
 */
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

/* One whose place a body takes is left out. */
void onlookers_paint(struct surface *paint, const struct field *field,
                     enum mood mood);
void onlookers_outline(struct canvas *canvas, const struct field *field,
                       enum mood mood);

#endif
