/* Ready-made runs of the Journey, the player's own and other players'. */
#ifndef TESTS_TRAVELLERS_H
#define TESTS_TRAVELLERS_H

#include "home/stages.h"

/* Saves a run that has come through `stations` stations, each with one arrow.
 * The first `fine` of those took the fine way, so it counts `stations - fine`.
 */
void travel(const struct home *home, int stage, int stations, int fine);
/* Posts such a run of a whole stage by a guest, in the folder that TOUHU_SCORES
 * names. Of those posted within one second, the worst is the first. */
void travel_as_guest(const char *name, int stage, int fine, bool untimed);

#endif
