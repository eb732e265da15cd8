/* How the Journey's stations differ, and how they get harder. */
#include <math.h>
#include <stdio.h>

#include "tools/balance.h"
#include "tools/habits.h"
#include "tools/people.h"
#include "tools/windows.h"

#define STATIONS_A_PROVINCE (STAGES_A_PROVINCE * STATIONS_A_STAGE)
#define RUNS 30

static double
percent(int part, int whole)
{
    return 100.0 * part / whole;
}

static void
report_repeated_throws(void)
{
    static struct habits habits;
    int repeats = 0, closed = 0;

    for (int number = 1; number <= STATIONS; number++) {
        struct field field = field_of_station(journey_station(number));

        habits_add(&habits, &field);
        repeats += number > 1 &&
                   windows_repeat_lands(journey_station(number - 1), &field);
        closed += number > STATIONS / 2 && !windows_open_at_45(&field);
    }
    printf("the best fixed throw lands at %.1f %% of stations (15 at most)%s\n",
           percent(habits.most, STATIONS),
           verdict(percent(habits.most, STATIONS) <= 15));
    printf("a throw of the station before lands at %.1f %% (5 at most)%s\n",
           percent(repeats, STATIONS),
           verdict(percent(repeats, STATIONS) <= 5));
    printf("no throw at 45 degrees lands at %.0f %% of the last five provinces "
           "(50 or more)%s\n",
           percent(closed, STATIONS / 2),
           verdict(percent(closed, STATIONS / 2) >= 50));
}

/* Adds what each station counted for the casual player, over many runs. */
static void
add_counts(int counts[STATIONS], unsigned fine_arrows)
{
    struct match match;
    const struct tally *tally = &match.tally[0];

    for (int stage = 1; stage <= STAGES; stage++) {
        for (uint64_t seed = 0; seed < RUNS; seed++) {
            journey_model_run(stage, skill_calling(casual_skill, fine_arrows),
                              seed, &match);
            for (int i = 0; i < tally->attempts; i++)
                counts[(stage - 1) * STATIONS_A_STAGE +
                       tally->outcomes[i].arrow] += tally->outcomes[i].points;
        }
    }
}

static void
report_casual_player(void)
{
    static int plain[STATIONS], fine[STATIONS];
    double arrows[PROVINCES] = {0};
    bool rises = true;
    int saves = 0;

    add_counts(plain, FINE_NEVER);
    add_counts(fine, FINE_ALWAYS);
    for (int i = 0; i < STATIONS; i++) {
        saves += fine[i] < plain[i];
        arrows[i / STATIONS_A_PROVINCE] +=
            (double)plain[i] / RUNS / STATIONS_A_PROVINCE;
    }
    printf("the fine way saves the casual player arrows at %.0f %% of stations "
           "(25 to 60)%s\n",
           percent(saves, STATIONS),
           verdict(percent(saves, STATIONS) >= 25 &&
                   percent(saves, STATIONS) <= 60));
    printf("their arrows a station by the plain ways:");
    for (int province = 0; province < PROVINCES; province++) {
        printf(" %.2f", arrows[province]);
        rises &= province == 0 || arrows[province] > arrows[province - 1];
    }
    printf(" (rising, from about 1.4 to about 2.2)%s\n",
           verdict(rises && fabs(arrows[0] - 1.4) <= 0.15 &&
                   fabs(arrows[PROVINCES - 1] - 2.2) <= 0.15));
}

static void
report_medals(void)
{
    struct match run;

    for (int province = 0; province < PROVINCES; province++) {
        int stage = (province + 1) * STAGES_A_PROVINCE;

        journey_rivals_run(province, &run);
        printf(
            "stage %d: bronze %d, silver %d, gold %d, jade %d, the rival %d\n",
            stage, journey_count_for(stage, MEDAL_BRONZE),
            journey_count_for(stage, MEDAL_SILVER),
            journey_count_for(stage, MEDAL_GOLD),
            journey_count_for(stage, MEDAL_JADE), run.tally[0].score);
    }
}

void
report_journey(void)
{
    report_repeated_throws();
    report_casual_player();
    report_medals();
}
