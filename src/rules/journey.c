#include "rules/journey.h"

#include "rules/rules3.h"

/* TEMPORARY: the maker's tables replace these, and the two runs below. */
static const struct station stations[] = {
#include "rules/journey_stations.inc"
};

const struct station *
journey_station(int stage, int place)
{
    return &stations[((stage - 1) * STATIONS_A_STAGE + place) %
                     COUNT(stations)];
}

void
journey_begin_stage(struct match *match, int stage, int seats)
{
    *match = (struct match){.rules = &rules3,
                            .arrows = STATIONS_A_STAGE,
                            .round_arrows = 1,
                            .is_stage = true,
                            .seats = seats};
    for (int place = 0; place < STATIONS_A_STAGE; place++) {
        struct round *round = &match->layout.rounds[place];

        station_lay_out(journey_station(stage, place), round,
                        &match->layout.fields[place]);
        round->station = (stage - 1) * STATIONS_A_STAGE + place + 1;
    }
}

int
journey_count_for(int stage, enum medal medal)
{
    (void)stage;
    return 25 - 5 * (int)medal;
}

enum medal
journey_medal(int stage, int count)
{
    enum medal medal = MEDAL_JADE;

    while (medal > MEDAL_NONE && count > journey_count_for(stage, medal))
        medal--;
    return medal;
}

void
journey_masters_run(int stage, struct match *match)
{
    journey_begin_stage(match, stage, 1);
    for (int place = 0; place < STATIONS_A_STAGE; place++)
        match_play(match, station_attempt(journey_station(stage, place),
                                          (enum call)(place % 5 > 2)));
}

void
journey_rivals_run(int province, struct match *match)
{
    journey_masters_run((province + 1) * STAGES_A_PROVINCE, match);
}
