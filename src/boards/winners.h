/* The winners of finished seasons, as the admin's nightly run has listed them.
 */
#ifndef BOARDS_WINNERS_H
#define BOARDS_WINNERS_H

#include "boards/board.h"

/* Returns the first places of every season and league, the earliest season
 * first. The caller frees the board. */
struct board winners_load(const char *shared_path);
bool winners_include(const char *shared_path, const struct home *home);

#endif
