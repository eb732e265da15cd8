#include "banquet/gathering.h"

#include <errno.h>

#include "banquet/lots.h"
#include "banquet/place.h"
#include "base/macros.h"

static bool
came_before(const struct member *a, const struct member *b)
{
    return a->seat_file.since != b->seat_file.since
               ? a->seat_file.since < b->seat_file.since
               : a->seat_file.pledge < b->seat_file.pledge;
}

int
gathering_seated(const struct banquet_table *table, int64_t now,
                 const struct member *seated[MOST_SEATS])
{
    int count = 0;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];
        int place = count;

        if (member->name.match != table->own.name.match ||
            member->seat_file.watching || !member_is_here(member, now))
            continue;
        count = LESSER(count + 1, MOST_SEATS);
        for (; place > 0 && came_before(member, seated[place - 1]); place--)
            if (place < MOST_SEATS)
                seated[place] = seated[place - 1];
        if (place < MOST_SEATS)
            seated[place] = member;
    }
    return count;
}

int
gathering_bots(const struct member *const *seated, int people)
{
    int64_t bots = 0;

    for (int i = 0; i < people; i++)
        bots = GREATER(bots, seated[i]->seat_file.bots);
    return (int)LESSER(bots, MOST_SEATS - people);
}

static void
start_if_ready(struct banquet_table *table, struct clocks clocks)
{
    const struct member *seated[MOST_SEATS];
    int count = gathering_seated(table, clocks.unix_time, seated);
    struct live_name name = place_agreement_name(table, LIVE_START);
    struct start start = {.rules = rules_newest()};

    for (int i = 0; i < count; i++) {
        if (!seated[i]->seat_file.ready)
            continue;
        start.player[start.people] = seated[i]->name.player;
        start.random[start.people] = seated[i]->seat_file.pledge;
        seated[start.people++] = seated[i];
    }
    start.bots = gathering_bots(seated, start.people);
    table->starts_by = start.people + start.bots < 2
                           ? NEVER
                           : LESSER(table->starts_by, clocks.now + READY_CLOCK);
    if (start_lists(&start, table->own.name.player) &&
        table->starts_by != NEVER &&
        (start.people == count || clocks.now >= table->starts_by))
        start_claim(&table->own.live, &name, &start);
}

static bool
is_spoiler(const struct banquet_table *table, int64_t uid)
{
    for (int i = 0; i < table->spoilers; i++)
        if (table->spoiler[i] == uid)
            return true;
    return false;
}

/* Returns 0 for one that holds, ENOENT for none, or EAGAIN for one that is
 * still in doubt. */
static int
find_start(struct banquet_table *table, struct start *start, nanos now)
{
    for (int tried = 0; tried < PACTS_READ_AT_A_TIME;
         tried++, table->spoilt_starts++) {
        struct live_name name = place_agreement_name(table, LIVE_START);
        struct live_file file;
        int error = start_read(&table->own.live, &name, start, &file);

        if (error == ENOENT ||
            (error == 0 &&
             start_is_borne_out(start, &table->roster, name.match)))
            return error;
        if (error != 0 || is_spoiler(table, file.uid))
            continue;
        table->doubted_since = LESSER(table->doubted_since, now);
        if (now - table->doubted_since < PATIENCE)
            return EAGAIN;
        table->doubted_since = NEVER;
        if (table->spoilers < MOST_SPOILERS)
            table->spoiler[table->spoilers++] = file.uid;
    }
    return EAGAIN;
}

/* Of two who are each alone, the one at the lower match moves, unless the
 * other's is under way. */
static void
join_the_others(struct banquet_table *table, struct clocks clocks)
{
    int own = table->own.name.match,
        busiest = place_busiest_match(table, clocks.unix_time);
    int others = place_others_at(table, busiest, clocks.unix_time);

    if (place_others_at(table, own, clocks.unix_time) > 0 || others == 0 ||
        (others == 1 && busiest < own && busiest > table->roster.last_started))
        return;
    presence_withdraw(&table->own, clocks.unix_time);
    table->own.seat_file.attempts = 0;
    place_gather_for(table, busiest, clocks);
}

static void
look_for_start(struct banquet_table *table, struct clocks clocks)
{
    int found = find_start(table, &table->start, clocks.now);

    if (found == ENOENT) {
        table->is_returning = false;
        start_if_ready(table, clocks);
        found = find_start(table, &table->start, clocks.now);
    }
    if (found == ENOENT)
        join_the_others(table, clocks);
    if (found == 0)
        table->started_at = clocks.now;
}

/* Tells our secret, and claims the lots once all have, or time is up. */
static void
cast_lots(struct banquet_table *table, const struct live_name *name,
          struct clocks clocks)
{
    struct presence *own = &table->own;

    if (!start_lists(&table->start, own->name.player) || own->secret == 0)
        return;
    if (own->seat_file.secret == 0) {
        presence_tell_secret(own, clocks.unix_time);
        place_take_roster(table, clocks);
    }

    struct start lots = lots_told(&table->start, &table->roster, name->match);

    if (table->phase == TABLE_GATHERING &&
        start_lists(&lots, own->name.player) &&
        (lots.people == table->start.people ||
         clocks.now - table->started_at >= PATIENCE))
        start_claim(&own->live, name, &lots);
}

static void
begin_if_drawn(struct banquet_table *table, struct clocks clocks)
{
    struct live_name name = place_agreement_name(table, LIVE_LOTS);
    struct start lots;
    bool found;

    name.turn = table->spoilt_lots;
    found = lots_find(&table->own.live, &name, &table->start, &lots);
    if (!found) {
        cast_lots(table, &name, clocks);
        found = lots_find(&table->own.live, &name, &table->start, &lots);
    }
    table->spoilt_lots = name.turn;
    if (table->phase != TABLE_GATHERING)
        return;
    if (found) {
        table->phase = TABLE_PLAYING;
        table->last_match.is_open_to_doubt = false;
        live_match_begin(&table->game, &lots, &table->roster, &table->own,
                         clocks);
        if (table->is_returning)
            live_match_come_back(&table->game, clocks);
    } else if (clocks.now - table->started_at >= 2 * PATIENCE) {
        place_go_to_next_match(table, clocks);
    }
}

void
gathering_poll(struct banquet_table *table, struct clocks clocks)
{
    if (table->started_at == NEVER)
        look_for_start(table, clocks);
    if (table->started_at != NEVER)
        begin_if_drawn(table, clocks);
}
