/* Sleeping and reading the date. Tests link their own versions instead. */
#ifndef APP_WAIT_H
#define APP_WAIT_H

#include "base/nanos.h"
#include "base/watch.h"

/* Sleeps until a signal comes, one of the watched descriptors is ready, or
 * tty_clock() (term/tty.h) reaches `deadline`, which may be NEVER. */
void wait_for(struct watch *watches, int count, nanos deadline);
/* Returns the Unix time in seconds. It does not wait. */
int64_t wait_unix_time(void);

#endif
