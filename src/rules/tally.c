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

unsigned
tally_threaded(const struct tally *tally)
{
    unsigned threaded = 0;

    for (int i = 0; i < tally->attempts; i++)
        if (feat_is_hit(tally->outcomes[i].feat))
            threaded |= tally->outcomes[i].course.threaded;
    return threaded;
}

unsigned
tally_pots(const struct tally *tally)
{
    unsigned pots = 0;

    for (int i = 0; i < tally->attempts; i++)
        if (feat_is_hit(tally->outcomes[i].feat))
            pots |= 1U << tally->outcomes[i].course.body;
    return pots;
}
