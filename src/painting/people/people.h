/* Paints the thrower and the onlookers. */
#ifndef PAINTING_PEOPLE_PEOPLE_H
#define PAINTING_PEOPLE_PEOPLE_H

#include "painting/people/figure.h"

/* While the thrower holds an arrow, that arm is left out, since it moves with
 * the aim. figure_paint_arm() adds it. */
void people_paint(const struct easel *easel);
struct figure people_thrower(const struct tableau *tableau);

#endif
