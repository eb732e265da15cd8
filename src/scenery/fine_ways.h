/* The words for each fine way: the harder way into a pot, such as an ear. */
#ifndef SCENERY_FINE_WAYS_H
#define SCENERY_FINE_WAYS_H

#include "physics/field.h"

/* Each of these must be passed to _(). */
struct fine_way_words {
    const char *call;          /* the label of the button that calls it */
    const char *chinese, *hit; /* what a banner says of a hit by it */
    const char *name;          /* as in "throw higher for the ring" */
};

extern const struct fine_way_words fine_way_words[FINE_WAYS];

#endif
