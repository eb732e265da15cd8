/* Limits on how many guests there are, and how many games each keeps. A name is
 * "unproven" until its guest finishes a game. Only an unproven name can be
 * evicted for a newcomer, and never while its guest is playing. */
#ifndef GUESTS_GUEST_QUOTA_H
#define GUESTS_GUEST_QUOTA_H

#include "home/home.h"

#define GUEST_MOST_NAMES 500 /* not counting unproven ones */
#define GUEST_MOST_UNPROVEN 2000
/* A guest who has come twice is safe for this long after the last visit. */
#define GUEST_ABSENT_DAYS 30
#define GUEST_KEPT_DAILIES 60
#define GUEST_KEPT_MATCHES 10

/* The prefix of a key's mark, and the folder of its link; see guest_keys.h. */
#define GUEST_KEY_MARK "key-"
#define GUEST_KEYS_FOLDER "keys"

/* Finds a place for a new guest, whose folder must exist. Returns 0, EUSERS if
 * there is no room, or another errno. */
int guest_quota_take(const struct home *guest);
/* Undoes guest_quota_take(), and removes the folder if it is then empty. */
void guest_quota_give_back(const struct home *guest);
/* Notes a visit. Returns a descriptor that keeps the name safe while it is
 * open, or -1 if the name has gone. */
int guest_quota_enter(const struct home *guest, bool is_first_visit);
void guest_quota_note_finished_game(const struct home *guest);
/* Removes the oldest games past the GUEST_KEPT_ limits, except the best daily
 * of each league (rules/league.h). */
void guest_trim(const struct home *home, int today);

#endif
