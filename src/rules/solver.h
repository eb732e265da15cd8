/* Finding the throws that earn a trial's seals. */
#ifndef RULES_SOLVER_H
#define RULES_SOLVER_H

#include "rules/trial.h"
#include "rules/ways.h"

struct solution {
    int seals;
    int window; /* the narrowest of its throws', in steps of the meter */
    int attempts;
    struct attempt attempt[TRIAL_MOST_ARROWS];
};

/* The most seals that these ways earn, with the widest windows. */
struct solution solver_combine(const struct trial *trial,
                               const struct ways *ways);
/* It tries whole degrees, and only if those fail, a finer grid. So it can miss
 * a solution. */
struct solution solver_solve(const struct trial *trial);

#endif
