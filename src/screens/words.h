/* What a match's venues, players and feats are called on screen. */
#ifndef SCREENS_WORDS_H
#define SCREENS_WORDS_H

#include "game/record.h"
#include "view/stage.h"

struct title {
    const char *chinese, *english;
};

struct setting {
    const struct scenery *scenery;
    const char *advice; /* for its first arrow */
};

extern const struct setting settings[VENUES];
/* The historical names, from Sima Guang, where a feat has one. */
extern const struct title feat_titles[FEATS], ear_titles[FEATS], perfect_title,
    empty_title;

const char *player_name(enum rival rival, int player, bool watched);
/* One character for how an arrow ended; NULL is one that was never thrown. */
const char *arrow_symbol(const struct outcome *outcome, bool unicode);

#endif
