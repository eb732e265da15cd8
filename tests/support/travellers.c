#include "support/travellers.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "boards/posted_runs.h"
#include "support/fixtures.h"

static struct record
run_of(const struct home *home, int stage, int stations, int fine)
{
    struct record record = stages_new_record(home, stage, 0);
    struct match match;

    record_begin_match(&record, &match);
    for (int i = 0; i < stations; i++)
        record_play(
            &record, &match,
            station_attempt(journey_station(journey_first_station(stage) + i),
                            i < fine ? CALL_FINE : CALL_PLAIN));
    return record;
}

void
travel(const struct home *home, int stage, int stations, int fine)
{
    struct saved_game game = {.record = run_of(home, stage, stations, fine)};
    struct fault fault = {""};

    REQUIRE(stages_save(home, &game, &fault) &&
                stages_put_away(home, stage, &fault),
            "cannot save: %s", fault.text);
}

void
travel_as_guest(const char *name, int stage, int fine, bool untimed)
{
    struct home home = {.uid = geteuid()};
    struct posted_runs runs;
    struct fault fault = {""};

    snprintf(home.guest, sizeof home.guest, "%s", name);

    struct record record = run_of(&home, stage, STATIONS_A_STAGE, fine);

    record.untimed = untimed;
    REQUIRE(posted_runs_open(&runs, getenv("TOUHU_SCORES"), &fault) &&
                posted_runs_add(&runs, &home, &record, &fault),
            "cannot post: %s", fault.text);
    posted_runs_close(&runs);
}
