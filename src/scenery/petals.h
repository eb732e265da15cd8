/* Draws drifting petals. A stronger wind carries more of them, and faster. */
#ifndef SCENERY_PETALS_H
#define SCENERY_PETALS_H

#include "base/nanos.h"
#include "paint/paint.h"
#include "physics/field.h"

/* Petals move only this often, which keeps a flight's frames small. */
#define PETAL_TICK (SECONDS(1) / 6)

/* Draws in lines if `paint` is NULL. `ticks` is their age in PETAL_TICKs. */
void petals_draw(struct canvas *canvas, struct surface *paint,
                 const struct field *field, int64_t ticks);

#endif
