/* Works out advice after a miss: a small change to the angle, or to when the
 * player starts the power meter, that lets a throw meet its goal
 * (rules/goal.h). */
#ifndef RULES_CORRECTION_H
#define RULES_CORRECTION_H

#include "rules/band.h"

/* Time is advised in "moments" of this many steps (of 1/60 s). When the power
 * is set by hand (the setting `untimed`), one key press moves swinging things
 * on by one moment. */
#define MOMENT_STEPS 5

/* If `degrees` and `moments` are both 0, only the power needs to be right. */
struct correction {
    bool is_possible; /* false if no change was found that helps */
    int degrees;      /* how much higher to aim; negative for lower */
    int moments;      /* how much later to press; negative for sooner */
};

/* Tries no change, then other moments, then other angles, nearest first. With a
 * meter that `fumbles`, it prefers a change that leaves about BAND_FAIR_STEPS
 * steps in which to let go. `pressed` holds the pots, obstacles and wind at the
 * start of the meter. */
struct correction correction_find(const struct field *pressed,
                                  const struct meter *meter, int angle_tenths,
                                  struct goal goal);
/* Returns the angle that leaves the longest time in which to let go, averaged
 * with the degree on each side, or -1 if no angle tried meets the goal. The
 * angle is in tenths of a degree, and is always a multiple of 10. */
int correction_best_angle(const struct field *field, const struct meter *meter,
                          struct goal goal);

#endif
