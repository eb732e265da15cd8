#include "rules/journey.h"

#include "rules/rules3.h"

/* tests/tools/maker generates both tables. */
static const struct station stations[STATIONS] = {
#include "rules/journey_stations.inc"
};

static const struct {
    uint8_t counts[MEDALS];            /* the highest that earns each medal */
    uint8_t masters_seed, rivals_seed; /* for journey_model_run() */
} standards[STAGES] = {
#include "rules/journey_medals.inc"
};

const struct station *
journey_station(int number)
{
    return &stations[number - 1];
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
        int number = journey_first_station(stage) + place;

        station_lay_out(journey_station(number), round,
                        &match->layout.fields[place]);
        round->station = number;
    }
}

int
journey_count_for(int stage, enum medal medal)
{
    return standards[stage - 1].counts[medal];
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
journey_model_run(int stage, struct skill skill, uint64_t seed,
                  struct match *match)
{
    journey_begin_stage(match, stage, 1);
    while (!match_is_over(match))
        match_play(match,
                   model_attempt(&skill, match, seed << 8 | (uint64_t)stage));
}

void
journey_masters_run(int stage, struct match *match)
{
    journey_model_run(stage, skill_calling(master_skill, FINE_ALWAYS),
                      standards[stage - 1].masters_seed, match);
}

/* Each rival is steadier than the last. The final three call the fine ways. */
struct skill
journey_rivals_skill(int province)
{
    return (struct skill){66 - 4 * province, 10 - 2 * province / 3,
                          province < PROVINCES - 3 ? FINE_NEVER : FINE_ALWAYS};
}

void
journey_rivals_run(int province, struct match *match)
{
    int stage = (province + 1) * STAGES_A_PROVINCE;

    journey_model_run(stage, journey_rivals_skill(province),
                      standards[stage - 1].rivals_seed, match);
}
