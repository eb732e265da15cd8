#include "rules/tap_along.h"

#include <stdlib.h>

#include "base/macros.h"

#define LARGEST_LAG MILLISECONDS(1100)
#define SEARCH_STEP MILLISECONDS(5)
/* A tap this near to a note matches it. That allows for mosh's jitter. */
#define NEAR MILLISECONDS(150)
#define FEWEST_MATCHES 9
#define MOST_STRAYS 4

nanos
tap_along_note(int note)
{
    static const int ms[TAP_ALONG_NOTES] = {1800, 2300, 3100, 3550, 4450,
                                            5050, 5500, 6450, 7150, 7650,
                                            8500, 8950, 9750};

    return MILLISECONDS(ms[note]);
}

void
tap_along_add(struct tap_along *test, nanos time)
{
    if (test->count < TAP_ALONG_MOST_TAPS)
        test->taps[test->count++] = time;
}

struct fit {
    int matches;
    nanos sum;   /* the sum of how late the matched taps were */
    nanos error; /* the total distance; a missed note counts as NEAR */
};

static struct fit
fit_at(const struct tap_along *test, nanos late)
{
    struct fit fit = {0};

    for (int note = 0; note < TAP_ALONG_NOTES; note++) {
        nanos nearest = NEAR;

        for (int tap = 0; tap < test->count; tap++) {
            nanos distance = test->taps[tap] - late - tap_along_note(note);

            if (llabs(distance) < llabs(nearest))
                nearest = distance;
        }
        fit.error += llabs(nearest);
        if (nearest != NEAR) {
            fit.matches++;
            fit.sum += nearest;
        }
    }
    return fit;
}

bool
tap_along_lateness(const struct tap_along *test, nanos *late)
{
    struct fit best = {.error = NEVER};

    for (nanos tried = -LARGEST_LAG; tried <= LARGEST_LAG;
         tried += SEARCH_STEP) {
        struct fit fit = fit_at(test, tried);

        if (fit.error < best.error) {
            best = fit;
            *late = tried + fit.sum / GREATER(fit.matches, 1);
        }
    }
    return best.matches >= FEWEST_MATCHES &&
           test->count - best.matches <= MOST_STRAYS;
}
