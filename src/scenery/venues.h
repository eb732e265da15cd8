/* How each venue of a match looks, and what is said of it. */
#ifndef SCENERY_VENUES_H
#define SCENERY_VENUES_H

#include "rules/layout.h"
#include "scenery/scenery.h"

struct venue_look {
    const struct scenery *scenery;
    /* Only for the venues of rules 1, whose rounds have no twists. */
    const char *name;
    const char *advice; /* for its first arrow */
};

extern const struct venue_look venue_looks[VENUES];

#endif
