/* Brushes the game's name across the sky. */
#ifndef PAINTING_TITLE_H
#define PAINTING_TITLE_H

#include "painting/easel.h"

void title_paint(const struct easel *easel);

#endif
