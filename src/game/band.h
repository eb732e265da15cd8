/* The stretch of the meter that scores at one angle: the release window. */
#ifndef GAME_BAND_H
#define GAME_BAND_H

#include "game/meter.h"
#include "physics/flight.h"

struct band {
    int first, steps; /* no steps if no power scores */
};

/* The longest run of steps that ends in `goal`; of equals, the nearest. */
struct band band_find(const struct field *field, const struct meter *meter,
                      int angle_tenths, enum fate goal, int near_step);
/* The run that holds `step`, which must itself end in `goal`. */
struct band band_around(const struct field *field, const struct meter *meter,
                        int angle_tenths, enum fate goal, int step);
int band_width_ms(struct band band);
/* How long after the band's middle a step comes; negative if before. */
int band_lateness_ms(struct band band, int step);

#endif
