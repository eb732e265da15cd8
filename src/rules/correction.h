/* Finding the nearest angle, and moment of starting, from which a goal can be
 * hit. */
#ifndef RULES_CORRECTION_H
#define RULES_CORRECTION_H

#include "rules/band.h"

/* Moments are tried this far apart, as one key moves things in untimed play. */
#define MOMENT_STEPS 5

/* With both numbers 0, only the power needs to be right. */
struct correction {
    bool is_possible;
    int degrees; /* higher, or lower if negative */
    int moments; /* later, or sooner if negative */
};

/* It prefers a window that is wide enough to time. `pressed` is the field as
 * the charge begins. */
struct correction correction_find(const struct field *pressed,
                                  const struct meter *meter, int angle_tenths,
                                  struct goal goal);
/* The whole degree with the widest windows around it, in tenths; -1 if none
 * hits. */
int correction_best_angle(const struct field *field, const struct meter *meter,
                          struct goal goal);

#endif
