/* The backgrounds of the places to play, as pixels and as line drawings. */
#ifndef SCENERY_SCENERY_H
#define SCENERY_SCENERY_H

#include "paint/paint.h"
#include "physics/field.h"

/* The height of the strip drawn under the floor, in world units. It fills one
 * whole row of an 80 x 24 window, since cells of one colour redraw cheaply. */
#define FLOOR_EDGE 40

/* A background. The pots and obstacles in `field` are drawn over it later. */
struct scenery {
    enum ink ground; /* the background colour */
    void (*paint)(struct surface *paint, const struct field *field);
    /* Adds fine detail over the paint or the lines. It may be NULL. */
    void (*dress)(struct canvas *canvas, const struct field *field);
    /* Draws in lines, in place of `paint`, for fewer than 256 colours. */
    void (*stroke)(struct canvas *canvas, const struct field *field);
};

extern const struct scenery room_scenery, hall_scenery, courtyard_scenery,
    garden_scenery, grove_scenery, temple_scenery, street_scenery, lake_scenery,
    title_scenery;

/* Whether the courtyard shows its flag: not in gusts, or near an obstacle. */
bool courtyard_has_pennant(const struct field *field);

#endif
