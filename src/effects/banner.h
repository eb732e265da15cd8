/* A banner is the words shown when an arrow lands, and the size of the show
 * that goes with them. celebration.h shows it. */
#ifndef EFFECTS_BANNER_H
#define EFFECTS_BANNER_H

#include "rules/attempt.h"

/* How big the show of sparks and cheers is, from the least to the most. */
enum reward {
    REWARD_NONE,
    REWARD_SMALL,
    REWARD_FAIR,
    REWARD_LARGE,
    REWARD_GREAT,
    REWARD_FINALE
};

struct banner {
    enum reward reward;
    int hold_steps;      /* how long the next throw must wait, in 1/60 s */
    int steps;           /* how long the banner shows, in 1/60 s */
    const char *chinese; /* a Chinese term to show before the words, or empty */
    char words[96];      /* empty if there are none */
    int points;
    bool arrow_stays; /* whether the arrow is left in the scene */
};

/* `run` counts the thrower's hits in a row, including this one. */
struct banner banner_for_classic(const struct flight *flight, int run);
struct banner banner_for_match(const struct flight *flight,
                               const struct outcome *outcome, int run);
/* Returns the banner for a trial that shows no points. Of the trial's three
 * awards, the player held `before` until this arrow, and holds `seals` now. */
struct banner banner_for_trial(const struct flight *flight,
                               const struct outcome *outcome, int before,
                               int seals);
/* Returns the banner for an arrow on the Journey. */
struct banner banner_for_stage(const struct flight *flight,
                               const struct outcome *outcome);
/* A winner's banner has no words, since the result is shown anyway. */
struct banner banner_for_winner(void);
/* Delays the next throw, so the banner is read before the scene changes. */
void banner_hold_longer(struct banner *banner);

#endif
