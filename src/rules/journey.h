/* The Journey is a road of ten provinces, each of ten stages, each of ten
 * stations. A stage is one stored game. Stages and stations are numbered from 1
 * along the whole road. Stored games depend on the tables, so they never
 * change. */
#ifndef RULES_JOURNEY_H
#define RULES_JOURNEY_H

#include "rules/model.h"
#include "rules/station.h"

#define PROVINCES 10
#define STAGES_A_PROVINCE 10
#define STAGES (PROVINCES * STAGES_A_PROVINCE)
#define STATIONS_A_STAGE MOST_ROUNDS
#define STATIONS (STAGES * STATIONS_A_STAGE)

/* Jade is for beating the master's count. */
enum medal {
    MEDAL_NONE,
    MEDAL_BRONZE,
    MEDAL_SILVER,
    MEDAL_GOLD,
    MEDAL_JADE,
    MEDALS
};

/* Returns a stage's province, counted from 0. */
static inline int
journey_province(int stage)
{
    return (stage - 1) / STAGES_A_PROVINCE;
}

static inline int
journey_first_station(int stage)
{
    return (stage - 1) * STATIONS_A_STAGE + 1;
}

static inline bool
journey_has_rival(int stage)
{
    return stage % STAGES_A_PROVINCE == 0;
}

const struct station *journey_station(int number);
void journey_begin_stage(struct match *match, int stage, int seats);
/* The highest count that still earns a medal. */
int journey_count_for(int stage, enum medal medal);
enum medal journey_medal(int stage, int count);
/* Has a simulated player go through the stage alone. */
void journey_model_run(int stage, struct skill skill, uint64_t seed,
                       struct match *match);
/* Plays the master's run of the stage, whose throws never vary. */
void journey_masters_run(int stage, struct match *match);
/* Likewise plays the rival's run of the last stage of a province. */
void journey_rivals_run(int province, struct match *match);
struct skill journey_rivals_skill(int province);

#endif
