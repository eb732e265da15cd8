/*
 * The stretch of the meter that scores at one angle: the release window. The
 * charge begins at the field's step, and what moves goes on moving during it.
 */
#ifndef RULES_BAND_H
#define RULES_BAND_H

#include "rules/goal.h"

/* A window of 60 ms or more, which every arrow of a match has at some angle. */
#define BAND_FAIR_STEPS 4

struct band {
    int first, steps; /* no steps if no power scores */
};

/* The throw that one step of the meter would make. */
struct flight band_flight(const struct field *field, const struct meter *meter,
                          int angle_tenths, int step);
/* The longest run of steps that meets `goal`; of equals, the nearest. */
struct band band_find(const struct field *field, const struct meter *meter,
                      int angle_tenths, struct goal goal, int near_step);
/* The same, but of those wide enough to be worth aiming for, the nearest. */
struct band band_nearest(const struct field *field, const struct meter *meter,
                         int angle_tenths, struct goal goal, int near_step);
/* The run that holds `step`, which must itself meet `goal`. */
struct band band_around(const struct field *field, const struct meter *meter,
                        int angle_tenths, struct goal goal, int step);
/* Any run of at least this many steps, or none. It takes that many times fewer
 * throws. */
struct band band_at_least(const struct field *field, const struct meter *meter,
                          int angle_tenths, struct goal goal, int steps);
/* How long after the band's middle a step comes; negative if before. */
int band_lateness_ms(struct band band, int step);

#endif
