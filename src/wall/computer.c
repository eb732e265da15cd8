#include "wall/computer.h"

#include "base/date.h"
#include "formats/match_code.h"
#include "rules/journey.h"
#include "rules/rng.h"
#include "rules/rules3.h"
#include "rules/seats.h"

/* The scholar keeps to the first provinces, so as to give little of the road
 * away. */
#define LAST_STAGE (2 * STAGES_A_PROVINCE)

static const struct {
    int uid;
    enum occupant occupant;
    enum mode mode;
} players[COMPUTER_CHALLENGES] = {{UID_NOVICE, OCCUPANT_NOVICE, MODE_MATCH},
                                  {UID_SCHOLAR, OCCUPANT_SCHOLAR, MODE_JOURNEY},
                                  {UID_MASTER, OCCUPANT_MASTER, MODE_MATCH}};

void
computer_outline(int number, int day, struct challenge *challenge)
{
    int first_day = day - (day + number) % COMPUTER_CHALLENGES;
    struct rng rng = {(uint64_t)first_day};
    struct record record = {
        &rules3, .began = (int64_t)first_day * SECONDS_PER_DAY,
        .uid = players[number].uid, .mode = players[number].mode};
    struct match match;

    record.seed = rng_between(
        &rng, 1, modes[record.mode].is_stage ? LAST_STAGE : LARGEST_SHORT_SEED);
    record_add_seat(&record, OCCUPANT_OWNER);
    record_begin_match(&record, &match);
    challenge_of_replay(&record, &match, challenge);
}

void
computer_challenge(int number, int day, struct challenge *challenge)
{
    struct record *record = &challenge->record;
    struct match match;

    computer_outline(number, day, challenge);
    record_begin_match(record, &match);
    seat_play_out(&record->seat[0],
                  occupant_skill(players[number].occupant, record->rules),
                  (uint64_t)record->began, &match);
    challenge->result = result_of(record, &match);
}
