/* The terminal's answers to our requests. */
#ifndef TERM_REPORTS_H
#define TERM_REPORTS_H

#include "term/state.h"

/* False if the event is no report, but the player's doing. */
bool reports_take(struct term *term, const struct event *event);

#endif
