/* Finds the least change of angle or of timing that makes a goal reachable. */
#ifndef RULES_CORRECTION_H
#define RULES_CORRECTION_H

#include "rules/band.h"

/* A moment is this many steps: what one key advances in untimed play. */
#define MOMENT_STEPS 5

/* If `degrees` and `moments` are both 0, only the power needs to be right. */
struct correction {
    bool is_possible;
    int degrees; /* how much higher to aim; negative for lower */
    int moments; /* how much later to press; negative for sooner */
};

/* Prefers a band wide enough to time. `pressed` is the field at the press. */
struct correction correction_find(const struct field *pressed,
                                  const struct meter *meter, int angle_tenths,
                                  struct goal goal);
/* Returns the most forgiving whole degree, in tenths, or -1 if none hits. */
int correction_best_angle(const struct field *field, const struct meter *meter,
                          struct goal goal);

#endif
