#include "banquet/place.h"

#include "base/macros.h"

#define PLAYING_ROLL SECONDS(1)

void
place_take_roll(struct banquet_table *table, struct clocks clocks)
{
    const struct live_name *own = &table->own.name;

    roll_take(&table->roll, &table->own.live,
              (struct roll_call){live_name_prefix(own->table).text, own->match,
                                 &own->player, own->player.uid},
              clocks.unix_time);
    table->next_roll = clocks.now + PLAYING_ROLL;
    for (int i = 0; i < table->roll.count; i++) {
        const struct live_name *other = &table->roll.members[i].name;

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

    for (int i = 0; i < table->roll.count; i++) {
        const struct member *member = &table->roll.members[i];

        count += member->name.match == match && member_is_here(member, now) &&
                 !player_equal(member->name.player, table->own.name.player);
    }
    return count;
}

/* Our file for that match, perhaps from an earlier process, if a start may rest
 * on it. */
static const struct note *
promise_for(const struct banquet_table *table, int match)
{
    const struct member *member =
        roll_find(&table->roll, table->own.name.player, match);

    return member != NULL && member->note.ready ? &member->note : NULL;
}

static bool
has_finished(const struct banquet_table *table, int match)
{
    const struct note *promise = promise_for(table, match);

    return match == table->last_finished || (promise != NULL && promise->done);
}

int
place_busiest_match(const struct banquet_table *table, int64_t now)
{
    /* Anyone can make a start with the last number, which has no successor. */
    int started = table->roll.last_started % LAST_MATCH_NUMBER;
    int best = GREATER(started, table->last_finished) % LAST_MATCH_NUMBER + 1,
        most = 0;

    for (int i = 0; i < table->roll.count; i++) {
        int match = table->roll.members[i].name.match;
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
    const struct note *promise = promise_for(table, match);
    struct note *note = &table->own.note;
    int64_t wins = note->wins;

    table->own.name.match = match;
    table->resumed_seat = promise != NULL && !promise->done;
    if (table->resumed_seat) {
        *note = *promise;
        note->wins = wins;
        table->is_returning = true;
        presence_recall_secret(&table->own);
    } else {
        presence_pledge(&table->own);
        if (note->ready)
            presence_keep_secret(&table->own);
    }
    table->phase = TABLE_GATHERING;
    table->starts_by = table->started_at = table->over_since = NEVER;
    table->doubted_since = table->deserted_since = NEVER;
    table->spoilt_starts = table->spoilt_lots = table->spoilers = 0;
    note->arrow = 0;
    note->away = note->left = note->done = false;
    presence_write(&table->own, clocks.unix_time);
    place_take_roll(table, clocks);
}

/* The file of a match that they were ready for, and have not seen the end of.
 */
static const struct member *
seat_to_resume(const struct banquet_table *table, int64_t now)
{
    const struct member *last = NULL;

    for (int i = 0; i < table->roll.count; i++) {
        const struct member *member = &table->roll.members[i];

        if (player_equal(member->name.player, table->own.name.player) &&
            (last == NULL || member->name.match > last->name.match))
            last = member;
    }
    return last != NULL && last->note.ready && !last->note.done &&
                   (last->name.match <= table->roll.last_started ||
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
place_pact_name(const struct banquet_table *table, enum live_kind kind)
{
    return (struct live_name){
        table->own.name.table, table->own.name.match, kind,
        .turn = kind == LIVE_START ? table->spoilt_starts : 0};
}

void
place_go_to_next_match(struct banquet_table *table, struct clocks clocks)
{
    struct note *note = &table->own.note;

    note->done = true;
    presence_withdraw(&table->own, clocks.unix_time);
    table->last_finished = table->own.name.match;
    table->is_returning = note->ready = note->untimed = false;
    note->disputes = note->write_failed = note->clock_ahead = false;
    note->attempts = 0;
    note->stalled = 0;
    place_take_roll(table, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        place_gather_for(table, place_busiest_match(table, clocks.unix_time),
                         clocks);
}
