/* The power meter rises one step every 1/60 s until the player lets go. A band
 * is a run of consecutive steps at which letting go meets a goal (such as "in
 * the mouth"), for one angle. In every function here, `field` (the pots,
 * obstacles and wind) is as it was when the meter started, and moves on as the
 * meter rises unless the power is set by hand. Angles are in tenths of a
 * degree. */
#ifndef RULES_BAND_H
#define RULES_BAND_H

#include "rules/goal.h"

/* A "fair" band has at least this many steps, enough for a person to time.
 * Every arrow of a match has such a band for the pot's mouth, at some angle and
 * moment. */
#define BAND_FAIR_STEPS 4

struct band {
    /* The band's first step, and its length, which is 0 if there is no band. */
    int first, steps;
};

/* Returns the flight of an arrow released at this step of the meter. */
struct flight band_flight(const struct field *field, const struct meter *meter,
                          int angle_tenths, int step);
/* Finds the longest band. A tie goes to the one nearest to `near_step`. */
struct band band_find(const struct field *field, const struct meter *meter,
                      int angle_tenths, struct goal goal, int near_step);
/* Finds the fair band nearest to `near_step`, or if no band is fair, the
 * longest. */
struct band band_nearest(const struct field *field, const struct meter *meter,
                         int angle_tenths, struct goal goal, int near_step);
/* Finds the band that holds `step`, which must itself meet the goal. */
struct band band_around(const struct field *field, const struct meter *meter,
                        int angle_tenths, struct goal goal, int step);
/* Finds the first band of at least `steps` steps. It is quicker than
 * band_find(). */
struct band band_at_least(const struct field *field, const struct meter *meter,
                          int angle_tenths, struct goal goal, int steps);

/* A release within half a step of the band's middle counts as perfect. */
#define BAND_DEAD_ON_MS 9

/* Returns how long after the band's middle a step is; negative if before. */
int band_lateness_ms(struct band band, int step);

#endif
