#include "rules/tally.h"

#include <stddef.h>

const struct outcome *
tally_arrow(const struct tally *tally, int arrow)
{
    for (int i = 0; i < tally->attempts; i++) {
        const struct outcome *outcome = &tally->outcomes[i];

        if (outcome->arrow == arrow && feat_spends_arrow(outcome->feat))
            return outcome;
    }
    return NULL;
}

int
tally_run(const struct tally *tally)
{
    int run = 0;

    while (run < tally->arrows &&
           feat_is_hit(tally_arrow(tally, tally->arrows - 1 - run)->feat))
        run++;
    return run;
}

int
tally_retries(const struct tally *tally)
{
    int retries = 0;

    for (int i = 0; i < tally->attempts; i++)
        retries += tally->outcomes[i].arrow == tally->arrows &&
                   tally->outcomes[i].feat == FEAT_RETRY;
    return retries;
}
