/* What each twist is called, and what is said of it. */
#ifndef SCENERY_TWISTS_H
#define SCENERY_TWISTS_H

#include "rules/match.h"

struct twist_words {
    const char *name;   /* as the twist of a day */
    const char *label;  /* for the HUD and the card */
    const char *advice; /* for a round's first arrow */
};

extern const struct twist_words twist_words[TWISTS];

/* By its twist, or under rules that have none, by its venue. Both are
 * translated. */
const char *round_label(const struct match *match, int round);
const char *round_advice(const struct match *match, int round);

#endif
