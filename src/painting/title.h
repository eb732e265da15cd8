/* Paints the game's name across the sky, in brush strokes. */
#ifndef PAINTING_TITLE_H
#define PAINTING_TITLE_H

#include "paint/canvas.h"
#include "painting/easel.h"

/* In a window this wide or wider, the menu stands to the right of the setting
 * sun. In a narrower one, the sun is left out. */
#define TITLE_WIDE_COLS 76

/* The cells that the name fills. It has no rows if the window is too low. */
struct box title_box(int cols, int rows);
/* Where the name starts in the world, so that a tree can keep clear of it. */
double title_left(const struct easel *easel);
void title_paint(const struct easel *easel);

#endif
