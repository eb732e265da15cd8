/* Finds the site's players. Nobody registers, so they are known by the guests'
 * folders, the closed days, the rulings, and what they leave in the shared
 * folder. */
#ifndef ADMIN_PLAYER_SEARCH_H
#define ADMIN_PLAYER_SEARCH_H

#include "admin/player_list.h"

/* Lists everyone. `is_thorough` reads the Journey's runs and the wall too,
 * which takes longer, and finds only those who have left no other trace. */
bool player_search_all(const struct desk *desk, bool is_thorough,
                       struct player_list *players, struct fault *fault);
/* Finds the one player whom the admin means. NAME is a member or a guest, @NAME
 * or @UID only a member, and NAME@ACCOUNT only a guest. */
bool player_search_by_name(const struct player_list *players, const char *typed,
                           struct listed_player *found, struct fault *fault);
/* Whether the player has or had this name, in any letter case or Unicode form.
 */
bool player_is_called(const struct site_player *who, const char *name);

#endif
