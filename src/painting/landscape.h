/* The distance behind a venue: sky, mountains and water. */
#ifndef PAINTING_LANDSCAPE_H
#define PAINTING_LANDSCAPE_H

#include "painting/easel.h"

#define HORIZON 170 /* its height, in world units */

/* Covers the window with the sky, the sun or moon, and ranges in mist. Water
 * lies below HORIZON. */
void landscape_paint(const struct easel *easel);

#endif
