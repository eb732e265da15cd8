/* Finding the throws that earn a trial's seals. */
#ifndef RULES_SOLVER_H
#define RULES_SOLVER_H

#include "rules/trial.h"
#include "rules/ways.h"

struct solution {
    int seals;  /* how many the attempts earn */
    int window; /* the narrowest release window, in steps of the meter */
    int attempts;
    struct attempt attempt[TRIAL_MOST_ARROWS];
};

/* Picks the ways that earn the most seals, and prefers wide windows. */
struct solution solver_combine(const struct trial *trial,
                               const struct ways *ways);
/* Tries whole degrees, and then a finer grid, so it can miss a solution. */
struct solution solver_solve(const struct trial *trial);

#endif
