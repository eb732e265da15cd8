/* A file descriptor for the main loop to wait on, and what the wait found. */
#ifndef BASE_WATCH_H
#define BASE_WATCH_H

#include <stdbool.h>

struct watch {
    int fd;
    bool for_reading, for_writing; /* what to wait for */
    bool readable, writable;       /* what the wait found */
};

#endif
