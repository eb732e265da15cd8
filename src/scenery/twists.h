/* The words for each twist, which is what makes a round's scene special. */
#ifndef SCENERY_TWISTS_H
#define SCENERY_TWISTS_H

#include "rules/match.h"

struct twist_words {
    const char *name;   /* the title of a daily match that has this twist */
    const char *label;  /* for the HUD and the card of results */
    const char *advice; /* for a round's first arrow */
};

extern const struct twist_words twist_words[TWISTS];

/* A round's translated words come from its twist, or else from its venue. */
const char *round_label(const struct match *match, int round);
const char *round_advice(const struct match *match, int round);

#endif
