/* A descriptor that the loop should wake for, and what it then found. */
#ifndef BASE_WATCH_H
#define BASE_WATCH_H

#include <stdbool.h>

struct watch {
    int fd;
    bool for_reading, for_writing;
    bool readable, writable;
};

#endif
