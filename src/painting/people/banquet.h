/* Paints a banquet's players, at their table or on the podium. */
#ifndef PAINTING_PEOPLE_BANQUET_H
#define PAINTING_PEOPLE_BANQUET_H

#include "painting/easel.h"

void banquet_paint(const struct easel *easel);

#endif
