/* The painter of each venue, the place that is shown behind the game. Each
 * covers the whole window. */
#ifndef PAINTING_VENUES_VENUES_H
#define PAINTING_VENUES_VENUES_H

#include "painting/easel.h"

typedef void venue_paint(const struct easel *easel);

venue_paint room_paint, hall_paint, courtyard_paint, grove_paint, temple_paint,
    street_paint, lake_paint, wilds_paint;

#endif
