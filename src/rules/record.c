#include "rules/record.h"

#include <stddef.h>
#include <string.h>

#include "base/date.h"
#include "base/text.h"
#include "rules/rules2.h"

void
record_set_start(struct record *record, int64_t unix_time)
{
    record->began = unix_time;
    record->day_shift = date_local_day(unix_time) - date_day(unix_time);
}

int
record_day(const struct record *record)
{
    return date_day(record->began) + record->day_shift;
}

int
record_find_seat(const struct record *record, enum occupant occupant)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (record->seat[seat].occupant == occupant)
            return seat;
    return NO_SEAT;
}

enum occupant
record_opponent(const struct record *record)
{
    for (int seat = 0; seat < record->seats; seat++)
        if (record->seat[seat].occupant != OCCUPANT_OWNER)
            return record->seat[seat].occupant;
    return OCCUPANT_NOBODY;
}

void
record_add_seat(struct record *record, enum occupant occupant)
{
    if (occupant != OCCUPANT_NOBODY && record->seats < MOST_SEATS)
        record->seat[record->seats++].occupant = occupant;
}

void
record_add_ghost(struct record *record, const struct record *stored, int seat)
{
    if (record->seats == MOST_SEATS)
        return;
    record->rules = stored->rules;
    record->seed = stored->seed;
    record->seat[record->seats] = stored->seat[seat];
    if (modes[stored->mode].is_stage &&
        character_named(stored->seat[seat].name) != NO_CHARACTER)
        record->seat[record->seats].name[0] += 'a' - 'A';
    record_add_seat(record, OCCUPANT_GHOST);
}

static void
add_run_as_ghost(struct record *record, const struct match *run, int character)
{
    struct seat *seat = &record->seat[record->seats];

    record_add_seat(record, OCCUPANT_GHOST);
    text_append(seat->name, sizeof seat->name, "%s", character_name(character));
    for (seat->attempts = 0; seat->attempts < run->tally[0].attempts;
         seat->attempts++)
        seat->attempt[seat->attempts] =
            run->tally[0].outcomes[seat->attempts].attempt;
}

void
record_add_rival(struct record *record)
{
    int province = journey_province((int)record->seed);
    struct match run;

    journey_rivals_run(province, &run);
    add_run_as_ghost(record, &run, province);
}

void
record_add_master(struct record *record)
{
    struct match run;

    journey_masters_run((int)record->seed, &run);
    add_run_as_ghost(record, &run, THE_MASTER);
}

int
record_character(const struct record *record, int seat)
{
    return modes[record->mode].is_stage && seat < record->seats &&
                   record->seat[seat].occupant == OCCUPANT_GHOST
               ? character_named(record->seat[seat].name)
               : NO_CHARACTER;
}

void
record_set_trial(struct record *record, const struct trial *trial)
{
    const struct rival *rival = &trial->rival;
    struct seat *seat = &record->seat[1];

    record->trial = *trial;
    record->mode = MODE_TRIAL;
    record->rules = &rules2;
    record->seed = 0;
    if (rival->look == OCCUPANT_NOBODY)
        return;
    record_add_seat(record, OCCUPANT_GHOST);
    memcpy(seat->name, rival->name, sizeof seat->name);
    memcpy(seat->attempt, rival->attempt, sizeof rival->attempt);
    seat->attempts = rival->attempts;
}

struct record
record_alone(const struct record *record)
{
    struct record alone = *record;

    memset(alone.seat, 0, sizeof alone.seat);
    alone.seat[0] = record->seat[record_find_seat(record, OCCUPANT_OWNER)];
    alone.seat[0].name[0] = '\0';
    alone.seats = 1;
    alone.doubts = 0;
    alone.account.text[0] = alone.table[0] = '\0';
    if (modes[record->mode].has_scene)
        record_set_trial(&alone, &record->trial);
    else if (!modes[record->mode].is_stage)
        alone.mode = MODE_MATCH;
    return alone;
}

void
record_begin_match(const struct record *record, struct match *match)
{
    if (modes[record->mode].has_scene)
        trial_begin_match(&record->trial, match);
    else if (modes[record->mode].is_stage)
        journey_begin_stage(match, (int)record->seed, record->seats);
    else
        match_begin(match, record->rules, record->seed, record->seats);
}

void
record_replay(const struct record *record, struct match *match)
{
    const struct attempt *attempt;

    record_begin_match(record, match);
    while ((attempt = record_next_attempt(record, match)) != NULL)
        match_play(match, *attempt);
}

const struct attempt *
record_next_attempt(const struct record *record, const struct match *match)
{
    int turn = match_turn(match), made = match->tally[turn].attempts;

    if (match_is_over(match) || made >= record->seat[turn].attempts)
        return NULL;
    return &record->seat[turn].attempt[made];
}

void
record_add_attempt(struct record *record, const struct match *match,
                   struct attempt attempt)
{
    struct seat *seat = &record->seat[match_turn(match)];

    if (record_next_attempt(record, match) == NULL)
        seat->attempt[seat->attempts++] = attempt;
}

void
record_take_back(struct record *record, const struct match *match)
{
    int turn = match_turn(match);

    record->seat[turn].attempts = match->tally[turn].attempts;
}

const struct tally *
record_own_tally(const struct record *record, const struct match *match)
{
    return &match->tally[record_find_seat(record, OCCUPANT_OWNER)];
}

int
record_known_arrows(const struct record *record, const struct match *match,
                    int seat)
{
    const struct seat *thrown = &record->seat[seat];
    int arrows = match->tally[seat].arrows;

    if (!(record->doubts & DOUBT_BIT(DOUBT_EARLY)) ||
        thrown->occupant == OCCUPANT_OWNER)
        return arrows;
    for (int i = thrown->attempts - 1; i >= 0 && thrown->attempt[i].passed; i--)
        arrows--;
    return arrows;
}
