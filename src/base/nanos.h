/* Times and durations in nanoseconds. Nothing here reads a clock. */
#ifndef BASE_NANOS_H
#define BASE_NANOS_H

#include <stdint.h>

typedef int64_t nanos;

#define MILLISECONDS(n) (INT64_C(1000000) * (nanos)(n))
#define SECONDS(n) (INT64_C(1000000000) * (n))
#define NEVER INT64_MAX     /* a time later than every other */
#define STEPS_PER_SECOND 60 /* a step is one tick of the game's motion */

/* The present time, by two clocks. */
struct clocks {
    nanos now;         /* stands still while the game is paused or suspended */
    int64_t unix_time; /* the calendar time in seconds, for dating files */
};

/* Counts the whole steps between two times. It is -1 if `until` is earlier. */
static inline int64_t
steps_between(nanos since, nanos until)
{
    if (until < since)
        return -1;
    return (until - since) * STEPS_PER_SECOND / SECONDS(1);
}

/* Returns the earliest time `t` at which steps_between(since, t) is `step`. */
static inline nanos
step_time(nanos since, int64_t step)
{
    return since + (SECONDS(step) + STEPS_PER_SECOND - 1) / STEPS_PER_SECOND;
}

#endif
