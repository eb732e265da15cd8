/* Paints the thrower and the onlookers. */
#ifndef PAINTING_PEOPLE_PEOPLE_H
#define PAINTING_PEOPLE_PEOPLE_H

#include "painting/people/figure.h"

/* The thrower's arm is left out while it holds an arrow. */
void people_paint(const struct easel *easel);
struct figure people_thrower(const struct tableau *tableau);

#endif
