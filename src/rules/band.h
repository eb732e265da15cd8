/* A band, or release window, is a run of the meter's steps that score at one
 * angle. The charge begins at the field's step, and the field keeps moving. */
#ifndef RULES_BAND_H
#define RULES_BAND_H

#include "rules/goal.h"

/* A fair band lasts 60 ms. Every arrow of a match has one at some angle. */
#define BAND_FAIR_STEPS 4

struct band {
    int first, steps; /* `steps` is 0 if no power scores */
};

/* Returns the flight of an arrow released at this step of the meter. */
struct flight band_flight(const struct field *field, const struct meter *meter,
                          int angle_tenths, int step);
/* Finds the longest band. A tie goes to the one nearest to `near_step`. */
struct band band_find(const struct field *field, const struct meter *meter,
                      int angle_tenths, struct goal goal, int near_step);
/* Finds the fair band nearest to `near_step`, or else the longest band. */
struct band band_nearest(const struct field *field, const struct meter *meter,
                         int angle_tenths, struct goal goal, int near_step);
/* Finds the band that holds `step`, which must itself meet the goal. */
struct band band_around(const struct field *field, const struct meter *meter,
                        int angle_tenths, struct goal goal, int step);
/* Finds any band at least `steps` long, quickly, in strides of `steps`. */
struct band band_at_least(const struct field *field, const struct meter *meter,
                          int angle_tenths, struct goal goal, int steps);
/* Returns how long after the band's middle a step is; negative if before. */
int band_lateness_ms(struct band band, int step);

#endif
