/* What the admin does in the guests' own folders. Each of these is an errand
 * (errand.h), so it is done as the guests' account. */
#ifndef ADMIN_GUEST_ERRANDS_H
#define ADMIN_GUEST_ERRANDS_H

#include "admin/player_list.h"

/* Adds every guest who has a folder. It does nothing if they are out of reach.
 */
bool guest_errand_list(const struct desk *desk, struct player_list *players,
                       struct fault *fault);
/* Removes the guests who have stayed away too long, and counts them.
 * It removes half-written files and the links of keys that lead nowhere too. */
bool guest_errand_tidy(const struct desk *desk, int *lapsed,
                       struct fault *fault);

/* The rest fail unless the player is a guest who has a folder. */
bool guest_errand_keys(const struct desk *desk, const struct site_player *who,
                       struct guest_key keys[GUEST_MOST_KEYS], int *count,
                       struct fault *fault);
bool guest_errand_revoke(const struct desk *desk, const struct site_player *who,
                         const struct guest_key *key, struct fault *fault);
bool guest_errand_renew_code(const struct desk *desk,
                             const struct site_player *who,
                             struct sentence *code, struct fault *fault);
bool guest_errand_remove(const struct desk *desk, const struct site_player *who,
                         struct fault *fault);

/* Returns a key's fingerprint, or until that is known the start of its hash. */
struct fingerprint key_label(const struct guest_key *key);

#endif
