#include "banquet/gathering.h"

#include <errno.h>

#include "banquet/seating.h"
#include "base/entropy.h"
#include "formats/match_code.h"

/* Once two seats are ready, the rest have this long to say so too. */
#define READY_CLOCK SECONDS(30)
#define MOST_STARTS_PER_POLL 64

static bool
came_before(const struct member *a, const struct member *b)
{
    return a->seat_file.since != b->seat_file.since
               ? a->seat_file.since < b->seat_file.since
               : a->name.random < b->name.random;
}

int
gathering_seated(const struct banquet_table *table, int64_t now,
                 const struct member *seated[MOST_SEATS])
{
    int count = 0;

    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];
        int rank = count;

        if (member->name.match != table->own.name.match ||
            member->seat_file.watching || !member_is_here(member, now))
            continue;
        count = LESSER(count + 1, MOST_SEATS);
        /* Insert in order. At a full table the latest gets no seat. */
        for (; rank > 0 && came_before(member, seated[rank - 1]); rank--)
            if (rank < MOST_SEATS)
                seated[rank] = seated[rank - 1];
        if (rank < MOST_SEATS)
            seated[rank] = member;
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

static struct live_name
start_name(const struct banquet_table *table)
{
    return (struct live_name){table->own.name.table, table->own.name.match,
                              LIVE_START, .serial = table->bad_starts};
}

static void
start_if_ready(struct banquet_table *table, struct clocks clocks)
{
    const struct member *seated[MOST_SEATS];
    int count = gathering_seated(table, clocks.unix_time, seated);
    struct start start = {start_name(table), .rules = rules_newest()};
    uint64_t bits = 0;

    for (int i = 0; i < count; i++) {
        if (!seated[i]->seat_file.ready)
            continue;
        start.player[start.people] = seated[i]->name.player;
        seated[start.people++] = seated[i];
    }
    start.bots = gathering_bots(seated, start.people);
    table->starts_by = start.people + start.bots < 2
                           ? NEVER
                           : LESSER(table->starts_by, clocks.now + READY_CLOCK);
    if (table->starts_by == NEVER ||
        !start_lists(&start, table->own.name.player) ||
        (start.people < count && clocks.now < table->starts_by))
        return;
    entropy_read(&bits);
    start.seed = (int64_t)(bits >> 32 & LARGEST_SHORT_SEED);
    start_create(&table->own.live, &start);
}

static bool
is_false_starter(const struct banquet_table *table, int64_t uid)
{
    for (int i = 0; i < table->false_starters; i++)
        if (table->false_starter[i] == uid)
            return true;
    return false;
}

/* Finds the match's first confirmed start file. Returns 0, ENOENT if there is
 * none, or EAGAIN while seat files that we see late may yet confirm one. An
 * account that has made us wait in vain is not waited for again. */
static int
find_start(struct banquet_table *table, struct start *start, nanos now)
{
    for (int i = 0; i < MOST_STARTS_PER_POLL; i++, table->bad_starts++) {
        struct live_name name = start_name(table);
        struct live_file file;
        int error = start_read(&table->own.live, &name, start, &file);

        if (error == ENOENT ||
            (error == 0 && start_is_confirmed(start, &table->roster)))
            return error;
        if (error != 0 || is_false_starter(table, file.uid))
            continue;
        table->unconfirmed_since = LESSER(table->unconfirmed_since, now);
        if (now - table->unconfirmed_since < PATIENCE)
            return EAGAIN;
        table->unconfirmed_since = NEVER;
        if (table->false_starters < MOST_SEATS)
            table->false_starter[table->false_starters++] = file.uid;
    }
    return EAGAIN;
}

void
gathering_poll(struct banquet_table *table, struct clocks clocks)
{
    struct start start;
    int error = find_start(table, &start, clocks.now);

    if (error == ENOENT) {
        table->is_returning = false;
        start_if_ready(table, clocks);
        error = find_start(table, &start, clocks.now);
    }
    if (error == ENOENT)
        seating_join_others(table, clocks);
    if (error != 0)
        return;
    table->phase = TABLE_PLAYING;
    table->last_match.needs_review = false;
    live_match_begin(&table->game, &start, &table->roster, &table->own, clocks);
    if (table->is_returning)
        live_match_come_back(&table->game, clocks);
}
