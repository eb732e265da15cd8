/* Paints a banquet's players, at their table or on the podium. */
#ifndef PAINTING_BANQUET_H
#define PAINTING_BANQUET_H

#include "painting/easel.h"

void banquet_paint(const struct easel *easel);

#endif
