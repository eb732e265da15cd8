/* The things that stand indoors. The middle of each one's foot is at the
 * brush's origin, and sizes are in the brush's units. */
#ifndef PAINTING_TOWN_FURNITURE_H
#define PAINTING_TOWN_FURNITURE_H

#include "painting/easel.h"

/* The desk is 300 wide, and bears a qin (a zither), brushes and tea. */
void desk_paint(const struct easel *easel, struct brush brush);
/* The middle of a standing lamp's shade is this high. */
#define LAMP_HEIGHT 300
void lamp_paint(const struct easel *easel, struct brush brush);
/* A bookcase is 160 wide and 360 high. */
void bookcase_paint(const struct easel *easel, struct brush brush);

#endif
