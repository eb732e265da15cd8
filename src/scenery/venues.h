/* The scenery and the words for each venue. */
#ifndef SCENERY_VENUES_H
#define SCENERY_VENUES_H

#include "rules/layout.h"
#include "scenery/scenery.h"

struct venue_look {
    const struct scenery *scenery;
    /* Only the venues of rules 1 have words, as their rounds have no twists. */
    const char *name;
    const char *advice; /* for a round's first arrow */
};

extern const struct venue_look venue_looks[VENUES];

#endif
