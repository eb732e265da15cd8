/* The program's one place to sleep, and the date when it wakes. */
#ifndef APP_WAIT_H
#define APP_WAIT_H

#include "base/nanos.h"
#include "base/watch.h"

/* Returns at the deadline on tty_clock(), at a signal, or once one is ready. */
void wait_for(struct watch *watches, int count, nanos deadline);
int64_t wait_unix_time(void);

#endif
