/* Finding throws that earn the seals (awards) of a trial (a puzzle). */
#ifndef RULES_SOLVER_H
#define RULES_SOLVER_H

#include "rules/trial.h"
#include "rules/ways.h"

struct solution {
    int seals; /* how many the attempts earn */
    /* How many steps (1/60 s) the player has in which to let go, on the hardest
     * throw. */
    int window;
    int attempts;
    struct attempt attempt[TRIAL_MOST_ARROWS];
};

/* Picks a throw for each arrow from `ways`, a list of throws that go in, so as
 * to earn the most seals. It prefers throws that are easy to time. */
struct solution solver_combine(const struct trial *trial,
                               const struct ways *ways);
/* Searches for the throws that earn the most seals. It tries only a grid of
 * angles and of moments to start the power meter, so it can miss a solution. */
struct solution solver_solve(const struct trial *trial);

#endif
