/* The pot as it is seen, drawn from the outline that collides. */
#ifndef VIEW_VESSEL_H
#define VIEW_VESSEL_H

#include "view/stage.h"

void vessel_paint(struct paint *paint, const struct pot *pot, enum lit lit);
void vessel_outline(struct canvas *canvas, const struct pot *pot, enum lit lit);
/* The front layer: arrows drawn later pass behind it, and so sink in. */
void vessel_tag_front(struct canvas *canvas, const struct pot *pot);

#endif
