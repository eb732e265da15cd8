#include "banquet/seating.h"

#define ROSTER_PERIOD SECONDS(1)

void
seating_read_roster(struct banquet_table *table, struct clocks clocks)
{
    const struct live_name *own = &table->own.name;

    roster_read(&table->roster, &table->own.live, own, clocks.unix_time);
    table->next_roster = clocks.now + ROSTER_PERIOD;
    for (int i = 0; i < table->roster.count; i++) {
        const struct live_name *other = &table->roster.members[i].name;

        if (player_equal(other->player, own->player) &&
            live_name_is_newer(other, own))
            table->phase = TABLE_TAKEN_OVER;
    }
}

static int
others_at(const struct banquet_table *table, int match, int64_t now)
{
    int count = 0;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];

        count += member->name.match == match && member_is_here(member, now) &&
                 !player_equal(member->name.player, table->own.name.player);
    }
    return count;
}

/* Our player's seat file for a match, if it says `ready`. An earlier process
 * may have written it. */
static const struct seat_file *
ready_file_for(const struct banquet_table *table, int match)
{
    const struct member *member =
        roster_find(&table->roster, table->own.name.player, match);

    return member != NULL && member->seat_file.ready ? &member->seat_file
                                                     : NULL;
}

/* The match where most of the others are, leaving out any that we have
 * finished. With nobody else here, it is the first that has not started. */
static int
busiest_match(const struct banquet_table *table, int64_t now)
{
    /* Numbers wrap around, since anyone can write a start with the last one. */
    int started = table->roster.last_started % LAST_MATCH_NUMBER;
    int best = GREATER(started, table->last_finished) % LAST_MATCH_NUMBER + 1,
        most = 0;

    for (int i = 0; i < table->roster.count; i++) {
        int match = table->roster.members[i].name.match;
        const struct seat_file *ours = ready_file_for(table, match);
        int count = others_at(table, match, now);

        if (match == table->last_finished || (ours != NULL && ours->done))
            continue;
        if (count > most || (count > 0 && count == most && match > best)) {
            best = match;
            most = count;
        }
    }
    return best;
}

static void
sit_at(struct banquet_table *table, int match, struct clocks clocks)
{
    const struct seat_file *earlier = ready_file_for(table, match);
    struct seat_file *seat_file = &table->own.seat_file;
    int64_t wins = seat_file->wins;

    table->own.name.match = match;
    table->resumed_seat = earlier != NULL && !earlier->done;
    if (table->resumed_seat) {
        *seat_file = *earlier;
        seat_file->wins = wins;
        table->is_returning = true;
    }
    table->phase = TABLE_GATHERING;
    table->starts_by = table->unconfirmed_since = NEVER;
    table->over_since = table->deserted_since = NEVER;
    table->bad_starts = 0;
    table->false_starters = 0;
    seat_file->arrow = 0;
    seat_file->away = seat_file->left = seat_file->done = false;
    presence_write(&table->own, clocks.unix_time);
    seating_read_roster(table, clocks);
}

/* Takes over from the player's earlier processes at this table. Returns the
 * number of the last match that they sat at, or NO_MATCH. */
static int
inherit_from_earlier_files(struct banquet_table *table)
{
    struct presence *own = &table->own;
    int last = NO_MATCH;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];

        if (!player_equal(member->name.player, own->name.player))
            continue;
        own->name.serial = GREATER(own->name.serial, member->name.serial + 1);
        own->seat_file.wins =
            GREATER(own->seat_file.wins, member->seat_file.wins);
        if (member->seat_file.done)
            table->last_finished =
                GREATER(table->last_finished, member->name.match);
        last = GREATER(last, member->name.match);
    }
    return last;
}

void
seating_arrive(struct banquet_table *table, struct clocks clocks)
{
    int64_t now = clocks.unix_time;

    seating_read_roster(table, clocks);

    int last = inherit_from_earlier_files(table),
        match = busiest_match(table, now);
    const struct seat_file *earlier = ready_file_for(table, last);

    /* `ready` is never taken back, so a fresh start needs a new match. */
    while (ready_file_for(table, match) != NULL &&
           others_at(table, match, now) == 0)
        match = match % LAST_MATCH_NUMBER + 1;
    if (earlier != NULL && !earlier->done &&
        (last <= table->roster.last_started || others_at(table, last, now) > 0))
        match = last;
    sit_at(table, match, clocks);
}

/* Two people who are each alone must not swap matches, so the one at the lower
 * number moves, unless that match has started. */
void
seating_join_others(struct banquet_table *table, struct clocks clocks)
{
    int own = table->own.name.match,
        busiest = busiest_match(table, clocks.unix_time);
    int others = others_at(table, busiest, clocks.unix_time);

    if (others_at(table, own, clocks.unix_time) > 0 || others == 0 ||
        (others == 1 && busiest < own && busiest > table->roster.last_started))
        return;
    presence_withdraw(&table->own, clocks.unix_time);
    table->own.seat_file.attempts = 0;
    sit_at(table, busiest, clocks);
}

void
seating_next_match(struct banquet_table *table, struct clocks clocks)
{
    struct seat_file *seat_file = &table->own.seat_file;

    seat_file->done = true;
    presence_withdraw(&table->own, clocks.unix_time);
    table->last_finished = table->own.name.match;
    table->is_returning = seat_file->ready = seat_file->untimed = false;
    seat_file->disputes = seat_file->write_failed = seat_file->clock_ahead =
        false;
    seat_file->attempts = 0;
    seat_file->stalled = 0;
    seating_read_roster(table, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        sit_at(table, busiest_match(table, clocks.unix_time), clocks);
}
