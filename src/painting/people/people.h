/* Paints the thrower and the onlookers. */
#ifndef PAINTING_PEOPLE_PEOPLE_H
#define PAINTING_PEOPLE_PEOPLE_H

#include "painting/easel.h"

/* The thrower's arm is left out while it holds an arrow. */
void people_paint(const struct easel *easel);
void people_paint_arm(const struct easel *easel, struct point hand);
/* The fist goes over the arrow, which goes over the arm. */
void people_paint_fist(const struct easel *easel, struct point hand);

#endif
