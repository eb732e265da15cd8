/* Finds the site's players. Nobody registers, so they are known by the guests'
 * folders, the closed days, the rulings, and what they leave in the shared
 * folder. */
#ifndef ADMIN_CENSUS_H
#define ADMIN_CENSUS_H

#include "admin/roll.h"

/* Lists everyone. `is_thorough` reads the Journey's runs and the wall too,
 * which takes longer, and finds only those who have left no other trace. */
bool census_take(const struct desk *desk, bool is_thorough, struct roll *roll,
                 struct fault *fault);
/* Finds the one player whom the admin means. NAME is a member or a guest, @NAME
 * or @UID only a member, and NAME@ACCOUNT only a guest. */
bool census_find(const struct roll *roll, const char *typed,
                 struct roll_entry *found, struct fault *fault);
/* Whether the player has or had this name, in any letter case or Unicode form.
 */
bool census_is_called(const struct site_player *who, const char *name);

#endif
