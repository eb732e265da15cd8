#include "rules/seats.h"

/* Before rules 3, these two had another skill, which those rules keep. */
static const struct skill older_scholar = {36, 6, FINE_NEVER};
static const struct skill older_master = {17, 2, FINE_IN_THE_MIDDLE};

static const struct {
    enum source source;
    const struct skill *skill, *older_skill;
} occupants[OCCUPANTS] = {
    [OCCUPANT_NOVICE] = {SOURCE_MODEL, .skill = &novice_skill},
    [OCCUPANT_SCHOLAR] = {SOURCE_MODEL, &scholar_skill, &older_scholar},
    [OCCUPANT_MASTER] = {SOURCE_MODEL, &master_skill, &older_master},
    [OCCUPANT_FRIEND] = {.source = SOURCE_KEYBOARD},
    [OCCUPANT_GHOST] = {.source = SOURCE_RECORD},
    [OCCUPANT_OWNER] = {.source = SOURCE_KEYBOARD},
    [OCCUPANT_COMPANION] = {.source = SOURCE_RECORD},
};

const struct skill *
occupant_skill(enum occupant occupant, const struct rules *rules)
{
    if (!rules->has_fine_ways && occupants[occupant].older_skill != NULL)
        return occupants[occupant].older_skill;
    return occupants[occupant].skill;
}

enum source
seat_source(const struct record *record, int seat, bool watching)
{
    return watching ? SOURCE_RECORD
                    : occupants[record->seat[seat].occupant].source;
}

bool
seat_is_person(const struct record *record, int seat)
{
    return seat_source(record, seat, false) == SOURCE_KEYBOARD;
}

struct attempt
seat_model_attempt(const struct record *record, const struct match *match)
{
    int turn = match_turn(match);
    uint64_t seed = (uint64_t)(record->seed ^ record->began);

    /* Each model gets its own seed, or two novices would throw alike. */
    for (int seat = 0; seat < turn; seat++)
        seed += seat_source(record, seat, false) == SOURCE_MODEL;
    return model_attempt(
        occupant_skill(record->seat[turn].occupant, match->rules), match, seed);
}

void
seat_play_out(struct seat *seat, const struct skill *skill, uint64_t seed,
              struct match *match)
{
    while (!match_is_over(match))
        seat->attempt[seat->attempts++] =
            match_play(match, model_attempt(skill, match, seed)).attempt;
}
