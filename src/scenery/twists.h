/* The words for each twist: a round's special feature, such as a gong. A round
 * is a run of arrows at one venue, which is a place such as the lake. */
#ifndef SCENERY_TWISTS_H
#define SCENERY_TWISTS_H

#include "base/text.h"
#include "rules/match.h"

struct twist_words {
    const char *name;  /* the title of a daily match that has this twist */
    const char *label; /* a short name, for the top row and the score card */
    /* A tip that is shown before a round's first arrow, unless one on its fine
     * way takes its place. NULL if that is always so. */
    const char *advice;
};

extern const struct twist_words twist_words[TWISTS];

const char *venue_label(enum venue venue); /* translated */

/* These return a round's words, translated. Under a set of rules that has no
 * twists, a round gets those of its venue. `round` counts from 0. */
const char *round_label(const struct match *match, int round);
struct sentence round_advice(const struct match *match, int round);

#endif
