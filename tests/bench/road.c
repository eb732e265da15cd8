/* Opening the Journey's map on a server whose players have all finished it. */
#include "boards/road.h"

#include <time.h>
#include <unistd.h>

#include "bench/bench.h"
#include "boards/board_search.h"
#include "support/runs.h"

#define OPENINGS 7
#define FIRST_UID 200000
#define KINDS_OF_RUN 8

static int64_t
now_ms(void)
{
    return (int64_t)time(NULL) * 1000;
}

/* Root can give each player an account; anyone else makes them guests. */
static void
add_players(const char *folder, int from, int to)
{
    static struct record runs[KINDS_OF_RUN];
    struct rng rng = {(uint64_t)from};

    for (int stage = 1; stage <= STAGES; stage++) {
        for (int i = 0; i < KINDS_OF_RUN; i++)
            runs[i] =
                finished_run(&(struct home){.uid = geteuid()}, stage, 10 + i);
        for (int player = from; player < to; player++) {
            int kind = (int)rng_between(&rng, 0, KINDS_OF_RUN - 1);
            struct record *run = &runs[kind];

            if (geteuid() == 0)
                run->uid = FIRST_UID + player;
            else
                snprintf(run->guest, NAME_SIZE, "player %d", player);

            struct posted_run claim = claim_for(run, 10 + kind, now_ms());

            claim.random = rng_next(&rng);
            plant_run(folder, run, claim);
        }
    }
}

/* Adds the time of each slice of the work to `slices`. */
static double
opening_ms(const struct home *home, const char *shared, int least_travellers,
           struct samples *slices)
{
    nanos began = terminal_clock();
    struct journey_progress own = progress_in(home);
    struct fault fault = {""};
    struct road road;

    REQUIRE(road_open(&road, home, shared, &own, &fault), "%s", fault.text);
    while (!road.is_done) {
        nanos before = terminal_clock();

        REQUIRE(road_work(&road, &fault), "%s", fault.text);
        samples_add(slices, as_ms(terminal_clock() - before));
    }

    double ms = as_ms(terminal_clock() - began);

    REQUIRE(road.traveller_count >= least_travellers &&
                road.stages[0].holders[0][HONOUR_RECORD].count == 10,
            "the road has %d travellers", road.traveller_count);
    road_close(&road);
    return ms;
}

void
bench_road(void)
{
    static const int players[] = {0, 500, 5000};
    static struct samples slices;
    struct path shared = fresh_folder(),
                runs = path_in(shared.text, POSTED_RUNS_FOLDER);
    struct home home = fresh_home();
    double ms[COUNT(players)];

    REQUIRE(mkdir(runs.text, 01777) == 0, "cannot make %s", runs.text);
    for (int stage = 1; stage <= STAGES; stage++)
        for (int count = 15; count >= 14; count--)
            store_run(&home, shared.text, finished_run(&home, stage, count));
    for (int size = 1; size < COUNT(players); size++) {
        int travellers = geteuid() == 0
                             ? players[size]
                             : LESSER(players[size], most_rows_an_account());
        struct samples times = {0};

        add_players(runs.text, players[size - 1], players[size]);
        sync();
        for (int i = 0; i < OPENINGS; i++)
            samples_add(&times,
                        opening_ms(&home, shared.text, travellers, &slices));
        ms[size] = samples_quantile(&times, 0.5);
    }
    report(ms[1] <= 200 && ms[2] <= 12 * ms[1],
           "the map: %.0f ms for 500 players, %.0f ms (%.1fx) for 5,000; ms a "
           "slice: %s",
           ms[1], ms[2], ms[2] / ms[1], spread(&slices, 1).text);
    remove_tree(shared.text);
}
