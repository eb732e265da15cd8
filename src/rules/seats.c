#include "rules/seats.h"

static const struct {
    enum source source;
    const struct skill *skill;
} occupants[OCCUPANTS] = {
    [OCCUPANT_NOVICE] = {SOURCE_MODEL, &novice_skill},
    [OCCUPANT_SCHOLAR] = {SOURCE_MODEL, &scholar_skill},
    [OCCUPANT_MASTER] = {SOURCE_MODEL, &master_skill},
    [OCCUPANT_FRIEND] = {.source = SOURCE_KEYBOARD},
    [OCCUPANT_GHOST] = {.source = SOURCE_RECORD},
    [OCCUPANT_OWNER] = {.source = SOURCE_KEYBOARD},
    [OCCUPANT_COMPANION] = {.source = SOURCE_RECORD},
};

const struct skill *
occupant_skill(enum occupant occupant)
{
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
    return model_attempt(occupants[record->seat[turn].occupant].skill, match,
                         seed);
}
