/* Measuring release windows, for the tools that make and check stations. */
#ifndef TESTS_TOOLS_WINDOWS_H
#define TESTS_TOOLS_WINDOWS_H

#include "rules/band.h"
#include "rules/rules3.h"
#include "rules/station.h"

/* A run of this many steps is over 200 ms. */
#define TOO_WIDE_STEPS 13
/* Where things move, a way is measured at this many moments of pressing. */
#define WINDOW_MOMENTS 12
/* A station's known throws have these angles, in tenths of a degree. */
#define LOWEST_ANGLE 60
#define HIGHEST_ANGLE 780
#define ANGLE_EVERY 20
/* Their bands lie between these steps, so that there is room on the meter to be
 * early, and to be late with no fumble. */
#define FIRST_STEP 14
#define LAST_STEP 74

struct field field_of_station(const struct station *station);
/* Finds the widest band for a call, if any has at least `least` steps. */
struct band windows_widest(const struct field *pressed,
                           const struct meter *meter, int angle_tenths,
                           enum call call, int least);
/* Returns the window that at least half of the `moments` of pressing have, or 0
 * if that is below `least`. */
int windows_usual(const struct field *field, const struct meter *meter,
                  int angle_tenths, enum call call, int least, int moments);
/* Measures a way with windows_usual(), as the maker and the reports both do. */
int windows_of_way(const struct field *field, int angle_tenths, enum call call);
/* Whether some angle and moment, each tried so far apart, has a window this
 * wide at a mouth or an ear. */
bool windows_reach(const struct field *field, int steps, int every_tenths,
                   int every_steps);
/* Whether any throw at 45 degrees, where the aim starts, lands either way. */
bool windows_open_at_45(const struct field *field);
/* Whether either of a station's known throws also lands in another field. */
bool windows_repeat_lands(const struct station *before,
                          const struct field *field);

#endif
