/* The bodies that stand in an arrow's way, as they are seen. */
#ifndef SCENERY_OBSTACLES_H
#define SCENERY_OBSTACLES_H

#include "scenery/scenery.h"

/* Both pass over a pot. */
void obstacle_paint(struct surface *paint, const struct body *body);
void obstacle_outline(struct canvas *canvas, const struct body *body);

#endif
