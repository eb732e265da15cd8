/* Stand-ins fill a table for someone who is alone. All their throws are known
 * before the match begins, so it needs no live table. Each function takes a new
 * record that seats only its owner, and makes it a banquet. */
#ifndef BANQUET_STAND_INS_H
#define BANQUET_STAND_INS_H

#include "home/home.h"
#include "rules/rng.h"

void stand_ins_seat_computers(struct record *banquet, struct rng *rng);
/* Seats the ghosts of others who played one daily, on some day before `today`.
 * Returns false, and changes nothing, if there are none. */
bool stand_ins_seat_ghosts(struct record *banquet, const struct home *home,
                           const char *shared_path, int today, struct rng *rng);

#endif
