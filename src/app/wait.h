/* Sleeping and reading the date, kept apart so that tests can replace both. */
#ifndef APP_WAIT_H
#define APP_WAIT_H

#include "base/nanos.h"
#include "base/watch.h"

/* Sleeps until a deadline on tty_clock(), a signal, or a ready descriptor. */
void wait_for(struct watch *watches, int count, nanos deadline);
int64_t wait_unix_time(void);

#endif
