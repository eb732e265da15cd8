#include "tools/people.h"

const struct skill casual_skill = {50, 8, FINE_NEVER};
const struct skill good_skill = {25, 4, FINE_NEVER};

int
people_count(int stage, struct skill skill, int percent)
{
    int runs_with[STATIONS_A_STAGE * WAVED_ON_COUNT + 1] = {0}, count = 0;
    struct match match;

    for (uint64_t seed = 0; seed < RUNS_SAMPLED; seed++) {
        journey_model_run(stage, skill, seed, &match);
        runs_with[match.tally[0].score]++;
    }
    for (int runs = runs_with[0]; 100 * runs < percent * RUNS_SAMPLED;
         runs += runs_with[count])
        count++;
    return count;
}
