/* The places to play. Each is either painted, or drawn in lines. */
#ifndef SCENERY_SCENERY_H
#define SCENERY_SCENERY_H

#include "paint/paint.h"
#include "physics/field.h"

/* One whole row at 80 x 24, since plain cells are cheap to draw again. */
#define FLOOR_EDGE 40

/* It is only the background: the field's bodies are drawn over it. */
struct scenery {
    enum ink ground;
    void (*paint)(struct surface *paint, const struct field *field);
    /* Fine detail over the paint, or over the lines; may be NULL. */
    void (*dress)(struct canvas *canvas, const struct field *field);
    void (*outline)(struct canvas *canvas, const struct field *field);
};

extern const struct scenery room_scenery, hall_scenery, courtyard_scenery,
    garden_scenery, grove_scenery, temple_scenery, street_scenery, lake_scenery,
    title_scenery;

/* It shows only a steady wind, and gives way to anything that stands near. */
bool courtyard_has_pennant(const struct field *field);

#endif
