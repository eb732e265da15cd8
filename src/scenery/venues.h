/* The scenery and the words for each venue: a place where a round is played. */
#ifndef SCENERY_VENUES_H
#define SCENERY_VENUES_H

#include "rules/layout.h"
#include "scenery/scenery.h"

struct venue_look {
    const struct scenery *scenery;
    /* These two are set only for the venues of rules version 1. In later rules,
     * a round's words come from twists.h. */
    const char *name;
    const char *advice; /* a tip that is shown before a round's first arrow */
};

extern const struct venue_look venue_looks[VENUES];

#endif
