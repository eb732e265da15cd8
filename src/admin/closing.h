/* Writes the results of closed days (boards/results.h), and the files that sum
 * them up. */
#ifndef ADMIN_CLOSING_H
#define ADMIN_CLOSING_H

#include "admin/desk.h"

/* Closes each day that ended more than 24 hours ago, and says so. `last_closed`
 * gets the last day that is closed. */
bool closing_close_days(const struct desk *desk, int *last_closed,
                        struct fault *fault);
/* Removes a player's rows from every closed day, and adds to `rows` how many.
 */
bool closing_remove_rows(const struct desk *desk, const struct site_player *who,
                         int *rows, struct fault *fault);
/* Sums the closed days up anew, as the saved rulings leave them. */
bool closing_sum_up(const struct desk *desk, struct fault *fault);

#endif
