/* The scenery and the words for each venue. */
#ifndef SCENERY_VENUES_H
#define SCENERY_VENUES_H

#include "rules/layout.h"
#include "scenery/scenery.h"

struct venue_look {
    const struct scenery *scenery;
    /* Set only for venues of rules version 1, whose rounds have no twists. */
    const char *name;
    const char *advice; /* for a round's first arrow */
};

extern const struct venue_look venue_looks[VENUES];

#endif
