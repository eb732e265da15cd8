/* Telling the player how a throw went, so that the next can be better. */
#ifndef SCREENS_VERDICT_H
#define SCREENS_VERDICT_H

#include "screens/pitch.h"

/* Fills in the hand's band and verdict. */
void verdict_judge(struct hand *hand, const struct attempt *attempt,
                   const struct flight *flight, const struct field *field,
                   const struct meter *meter);
/* The moment for an arrow that scored nothing; most have none. */
struct moment verdict_miss_moment(const struct flight *flight);

#endif
