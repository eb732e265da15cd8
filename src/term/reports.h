/* Acting on the terminal's answers to our requests. */
#ifndef TERM_REPORTS_H
#define TERM_REPORTS_H

#include "term/state.h"

/* Returns false if the event is not an answer, but the player's own input. */
bool reports_take(struct term *term, const struct event *event);

#endif
