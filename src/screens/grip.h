/* Which events start, end and cancel a charge. */
#ifndef SCREENS_GRIP_H
#define SCREENS_GRIP_H

#include "game/charge.h"
#include "term/event.h"

/* With `may_begin` false it only keeps track of a held Space. */
enum charge_result grip_handle(struct charge *charge, const struct event *event,
                               nanos now, bool may_begin);

#endif
