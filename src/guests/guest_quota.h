/* Limits on how many guests (visitors over ssh; see guests.h) there are, and
 * how many games each keeps. A guest is "unproven" until they finish a game.
 * Only an unproven guest who is not logged in can be deleted to make room for a
 * new one. */
#ifndef GUESTS_GUEST_QUOTA_H
#define GUESTS_GUEST_QUOTA_H

#include "home/home.h"

/* The site's settings (site/config.h) may leave room for fewer. */
#define GUEST_MOST_UNPROVEN 2000
/* An unproven guest who has come more than once is not deleted for this many
 * days after each visit. */
#define GUEST_ABSENT_DAYS 30
/* A daily is a player's first try at the match of the day. */
#define GUEST_KEPT_DAILIES 60 /* of each kind */
#define GUEST_KEPT_MATCHES 10 /* all other games, except trials (puzzles) */

/* A guest has a file for each of their ssh keys, whose name has this prefix,
 * and GUEST_KEYS_FOLDER has the links from keys to guests (see
 * guest_keys.h). */
#define GUEST_KEY_MARK "key-"
#define GUEST_KEYS_FOLDER "keys"

/* Counts a new guest, whose folder must exist, against the limits. It deletes
 * unproven guests if that is needed to make room. Returns 0, EUSERS if there is
 * no room, or another errno. */
int guest_quota_take(const struct home *guest);
/* Undoes guest_quota_take(), and removes the folder if it is then empty. */
void guest_quota_give_back(const struct home *guest);
/* Records a visit. Returns a descriptor that prevents the guest's deletion
 * while it is open, or -1 if the guest's folder cannot be opened, as after a
 * deletion. */
int guest_quota_enter(const struct home *guest, bool is_first_visit);
/* Whether a guest who is in this open folder has never finished a game. */
bool guest_is_unproven(int folder);
/* These remove the guest in a subfolder of `all_guests`, with their keys'
 * links, and return whether they are gone. The second spares a guest who is
 * logged in, or for whose folder `is_due`, unless it is NULL, returns false. */
bool guest_remove(int all_guests, const char *name);
bool guest_remove_if_away(int all_guests, const char *name,
                          bool (*is_due)(int folder));
/* Makes the guest no longer unproven. */
void guest_quota_note_finished_game(const struct home *guest);
/* Removes the oldest games past the GUEST_KEPT_ limits, except the best daily
 * of each league (rules/league.h). Count them first; see home/counting.h. */
void guest_trim(const struct home *home, int today);

#endif
