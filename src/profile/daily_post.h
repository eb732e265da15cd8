/* Copies a finished daily (the match of the day) to the folder that all players
 * share, and finds how it ranks. Only the first try at a daily counts. */
#ifndef PROFILE_DAILY_POST_H
#define PROFILE_DAILY_POST_H

#include "boards/standings.h"
#include "profile/storage.h"

struct daily_standing {
    int streak; /* days in a row with a daily; 0 if this try does not count */
    struct placing placing;
    /* The player's best daily score in this league (rules/league.h), counting
     * this one. */
    int best;
};

/* Returns the rules for a new daily. They are the newest, except on the day of
 * an upgrade: if a daily under older rules is posted that day, and none yet
 * under the newest, everyone finishes the day under the older. */
const struct rules *daily_rules(const struct storage *storage, int today);
/* Whether no other try at the same daily was saved before this one. */
bool daily_is_first_attempt(const struct storage *storage,
                            const struct saved_game *daily);
/* Copies the daily, as standings_publish() in boards/standings.h does, and
 * returns its standing. `today` is from date_local_day() in base/date.h. For
 * any try but the first, it copies nothing and returns all zeros. */
struct daily_standing daily_post(const struct storage *storage,
                                 const struct saved_game *daily, int today,
                                 struct notice *notice);

#endif
