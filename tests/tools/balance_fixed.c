/* How far one memorised throw for each round goes, over a year of dailies. */
#include <stdio.h>

#include "rules/mode.h"
#include "rules/rules3.h"
#include "tools/balance.h"

#define LOWEST_ANGLE 160
#define ANGLE_EVERY 20
#define ANGLES 33
#define FIRST_STEP 14
#define STEPS 64

static struct attempt
attempt_at(int throw_number)
{
    int step = FIRST_STEP + throw_number % STEPS;

    return (struct attempt){
        .launch = {LOWEST_ANGLE + throw_number / STEPS * ANGLE_EVERY,
                   meter_power(&rules3.meter, step)},
        .step = step};
}

/* Each arrow is thrown at the same moment too, which favours a perfect pot. */
static int
hits_in(const struct layout *layout, int round, int throw_number)
{
    const struct field *fields =
        &layout->fields[(size_t)round * ARROWS_PER_ROUND];
    struct attempt attempt = attempt_at(throw_number);
    bool hit = false;
    int hits = 0;

    for (int i = 0; i < ARROWS_PER_ROUND; i++) {
        if (i == 0 || !field_equal(&fields[i], &fields[i - 1]))
            hit = attempt_throw(&attempt, &fields[i]).fate == FATE_POT;
        hits += hit;
    }
    return hits;
}

static int
best_of(const int hits[ANGLES * STEPS])
{
    int best = 0;

    for (int i = 0; i < ANGLES * STEPS; i++)
        if (hits[i] > hits[best])
            best = i;
    return best;
}

void
report_fixed_throws(void)
{
    static int by_round[ROUNDS][ANGLES * STEPS],
        by_twist[TWISTS][ANGLES * STEPS];
    int best[ROUNDS], hits = 0, twist_hits = 0, perfect = 0;
    struct layout layout;

    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS_A_YEAR; day++) {
        rules3.lay_out(mode_seed_of_day(MODE_DAILY, day), &layout);
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < ANGLES * STEPS; i++) {
                int found = hits_in(&layout, round, i);

                by_round[round][i] += found;
                by_twist[layout.rounds[round].twist][i] += found;
            }
        }
    }
    for (int round = 0; round < ROUNDS; round++)
        best[round] = best_of(by_round[round]);
    for (int twist = 0; twist < TWISTS; twist++)
        twist_hits += by_twist[twist][best_of(by_twist[twist])];
    for (int day = FIRST_DAY; day < FIRST_DAY + DAYS_A_YEAR; day++) {
        int today = 0;

        rules3.lay_out(mode_seed_of_day(MODE_DAILY, day), &layout);
        for (int round = 0; round < ROUNDS; round++)
            today += hits_in(&layout, round, best[round]);
        hits += today;
        perfect += today == ARROWS;
    }

    double share = 100.0 * hits / ARROWS / DAYS_A_YEAR,
           twist_share = 100.0 * twist_hits / ARROWS / DAYS_A_YEAR;
    double perfect_share = 100.0 * perfect / DAYS_A_YEAR;

    printf("a fixed throw for each round: %.0f %% of arrows (30 at most), and "
           "a perfect pot on %.1f %% of days (2 at most)%s\n",
           share, perfect_share, verdict(share <= 30 && perfect_share <= 2));
    printf("a fixed throw for each twist: %.0f %% of arrows\n", twist_share);
}
