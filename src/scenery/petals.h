/* Petals that drift with the wind: the more and the faster, the stronger it is.
 */
#ifndef SCENERY_PETALS_H
#define SCENERY_PETALS_H

#include "base/nanos.h"
#include "paint/paint.h"
#include "physics/field.h"

/* They move only this often, which keeps a flight's frames small. */
#define PETAL_TICK (SECONDS(1) / 6)

/* In lines if `paint` is NULL. `ticks` counts how long they have drifted. */
void petals_draw(struct canvas *canvas, struct surface *paint,
                 const struct field *field, int64_t ticks);

#endif
