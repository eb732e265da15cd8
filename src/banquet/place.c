#include "banquet/place.h"

#include "base/macros.h"

#define PLAYING_ROSTER SECONDS(1)

void
place_take_roster(struct banquet_table *table, struct clocks clocks)
{
    const struct live_name *own = &table->own.name;

    roster_take(&table->roster, &table->own.live,
                (struct roster_call){live_name_prefix(own->table).text,
                                     own->match, &own->player, own->player.uid},
                clocks.unix_time);
    table->next_roster = clocks.now + PLAYING_ROSTER;
    for (int i = 0; i < table->roster.count; i++) {
        const struct live_name *other = &table->roster.members[i].name;

        if (player_equal(other->player, own->player) &&
            (other->turn != own->turn ? other->turn > own->turn
                                      : other->random > own->random))
            table->phase = TABLE_TAKEN_OVER;
    }
}

int
place_others_at(const struct banquet_table *table, int match, int64_t now)
{
    int count = 0;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];

        count += member->name.match == match && member_is_here(member, now) &&
                 !player_equal(member->name.player, table->own.name.player);
    }
    return count;
}

/* Our file for that match, perhaps from an earlier process, if a start may rest
 * on it. */
static const struct seat_file *
promise_for(const struct banquet_table *table, int match)
{
    const struct member *member =
        roster_find(&table->roster, table->own.name.player, match);

    return member != NULL && member->seat_file.ready ? &member->seat_file
                                                     : NULL;
}

static bool
has_finished(const struct banquet_table *table, int match)
{
    const struct seat_file *promise = promise_for(table, match);

    return match == table->last_finished || (promise != NULL && promise->done);
}

int
place_busiest_match(const struct banquet_table *table, int64_t now)
{
    /* Anyone can make a start with the last number, which has no successor. */
    int started = table->roster.last_started % LAST_MATCH_NUMBER;
    int best = GREATER(started, table->last_finished) % LAST_MATCH_NUMBER + 1,
        most = 0;

    for (int i = 0; i < table->roster.count; i++) {
        int match = table->roster.members[i].name.match;
        int count =
            has_finished(table, match) ? 0 : place_others_at(table, match, now);

        if (count > most || (count > 0 && count == most && match > best)) {
            best = match;
            most = count;
        }
    }
    return best;
}

void
place_gather_for(struct banquet_table *table, int match, struct clocks clocks)
{
    const struct seat_file *promise = promise_for(table, match);
    struct seat_file *seat_file = &table->own.seat_file;
    int64_t wins = seat_file->wins;

    table->own.name.match = match;
    table->resumed_seat = promise != NULL && !promise->done;
    if (table->resumed_seat) {
        *seat_file = *promise;
        seat_file->wins = wins;
        table->is_returning = true;
        presence_recall_secret(&table->own);
    } else {
        presence_pledge(&table->own);
        if (seat_file->ready)
            presence_keep_secret(&table->own);
    }
    table->phase = TABLE_GATHERING;
    table->starts_by = table->started_at = table->over_since = NEVER;
    table->doubted_since = table->deserted_since = NEVER;
    table->spoilt_starts = table->spoilt_lots = table->spoilers = 0;
    seat_file->arrow = 0;
    seat_file->away = seat_file->left = seat_file->done = false;
    presence_write(&table->own, clocks.unix_time);
    place_take_roster(table, clocks);
}

/* The file of a match that they were ready for, and have not seen the end of.
 */
static const struct member *
seat_to_resume(const struct banquet_table *table, int64_t now)
{
    const struct member *last = NULL;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];

        if (player_equal(member->name.player, table->own.name.player) &&
            (last == NULL || member->name.match > last->name.match))
            last = member;
    }
    return last != NULL && last->seat_file.ready && !last->seat_file.done &&
                   (last->name.match <= table->roster.last_started ||
                    place_others_at(table, last->name.match, now) > 0)
               ? last
               : NULL;
}

int
place_match_to_join(const struct banquet_table *table, int64_t now)
{
    const struct member *resumed = seat_to_resume(table, now);
    int match = place_busiest_match(table, now);

    if (resumed != NULL)
        return resumed->name.match;
    /* Being ready is never taken back, so to begin afresh takes a new match. */
    while (promise_for(table, match) != NULL &&
           place_others_at(table, match, now) == 0)
        match = match % LAST_MATCH_NUMBER + 1;
    return match;
}

struct live_name
place_agreement_name(const struct banquet_table *table, enum live_kind kind)
{
    return (struct live_name){
        table->own.name.table, table->own.name.match, kind,
        .turn = kind == LIVE_START ? table->spoilt_starts : 0};
}

void
place_go_to_next_match(struct banquet_table *table, struct clocks clocks)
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
    place_take_roster(table, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        place_gather_for(table, place_busiest_match(table, clocks.unix_time),
                         clocks);
}
