/* What makes a trial hard to see, and not hard to time. */
#ifndef TESTS_TOOLS_TRIAL_CHECKS_H
#define TESTS_TOOLS_TRIAL_CHECKS_H

#include "rules/band.h"
#include "rules/solver.h"

/* In the order of the chapters after the first. */
enum element {
    ELEMENT_GATE,
    ELEMENT_WIND,
    ELEMENT_GONG,
    ELEMENT_DRUM,
    ELEMENT_SWING,
    ELEMENTS
};

extern const char *const element_names[ELEMENTS];

/* One angle, at this many moments of pressing if things move. */
void trial_survey(struct ways *ways, const struct trial *trial,
                  int angle_tenths, int moments);
void trial_play(const struct trial *trial, const struct solution *solution,
                struct match *match);
/* The most that any throws at that angle earn, at any moment. */
int trial_seals_at_45(const struct trial *trial);
/* What the same throws earn once the element is taken away; -1 if the trial
 * lacks it. */
int trial_seals_without(const struct trial *trial,
                        const struct solution *solution, enum element element);

/* How long a run of the meter's steps lasts. */
static inline int
window_ms(int steps)
{
    return (int)fixed_scale(steps, 1000, STEPS_PER_SECOND);
}

#endif
