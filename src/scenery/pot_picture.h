/* The pot as it is seen, drawn from the outline that collides. */
#ifndef SCENERY_POT_PICTURE_H
#define SCENERY_POT_PICTURE_H

#include "physics/pot.h"
#include "view/paint.h"

enum lit { LIT_NOTHING, LIT_MOUTH, LIT_EARS };

/* `rock` is how far its rim leans. */
void pot_paint(struct surface *paint, const struct pot *pot, enum lit lit,
               int rock);
void pot_outline(struct canvas *canvas, const struct pot *pot, enum lit lit);
/* The front layer: arrows drawn later pass behind it, and so sink in. */
void pot_tag_front(struct canvas *canvas, const struct pot *pot);

#endif
