/* Posts a finished daily to the shared folder, and finds where it stands. */
#ifndef PROFILE_DAILY_POST_H
#define PROFILE_DAILY_POST_H

#include "profile/storage.h"

#define PLACES_COUNTED 100

struct daily_standing {
    int streak; /* days in a row; 0 if this attempt does not count */
    int place;  /* on that day's board; 0 if it is past those counted */
    int best;   /* the player's best score in this league (rules/league.h) */
};

/* Whether no other attempt at the same daily was saved before this one. */
bool daily_is_first_attempt(const struct storage *storage,
                            const struct saved_game *daily);
/* Posts nothing, and returns all zero, unless this is the first attempt. */
struct daily_standing daily_post(const struct storage *storage,
                                 const struct saved_game *daily, int today,
                                 struct notice *notice);

#endif
