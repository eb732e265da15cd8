/* The robes and fletchings (rules/outfit.h) that the player has earned. Rank N
 * earns robe N, and the Nth province of the Journey earns fletching N. To
 * win a season earns CHAMPIONS_ROBE. */
#ifndef PROFILE_WARDROBE_H
#define PROFILE_WARDROBE_H

#include "profile/preferences.h"

/* A zeroed wardrobe holds only the default outfit. */
struct wardrobe {
    bool is_loaded;
    int newest[PIECES]; /* each kind up to this one is earned */
    bool has_won_season;
};

/* Adds what this total of seals, and the home's finished provinces, earn. */
void wardrobe_load(struct wardrobe *wardrobe, const struct home *home,
                   int seals);
/* Adds the kinds from the first up to `last`. */
void wardrobe_earn(struct wardrobe *wardrobe, enum piece piece, int last);
bool wardrobe_has(const struct wardrobe *wardrobe, enum piece piece, int kind);
int wardrobe_newest(const struct wardrobe *wardrobe, enum piece piece);
/* A piece's setting is 0 for the newest, or else 1 more than the kind. */
enum setting wardrobe_setting(enum piece piece);
/* Returns what the settings choose, or the newest where that is not earned. */
struct outfit wardrobe_outfit(const struct wardrobe *wardrobe,
                              const struct preferences *preferences);

#endif
