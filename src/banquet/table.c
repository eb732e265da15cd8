#include "banquet/table.h"

#include "banquet/gathering.h"
#include "banquet/result.h"
#include "banquet/seating.h"
#include "base/text.h"

#define PLAYING_POLL MILLISECONDS(50)
#define GATHERING_POLL MILLISECONDS(250)

bool
table_join(struct banquet_table *table, const char *shared_path,
           const char *label, const struct identity *identity, bool watching,
           struct clocks clocks, struct fault *fault)
{
    struct presence *own = &table->own;

    if (!presence_open(own, shared_path, identity, fault))
        return false;
    own->name.table = table_id_of(label);
    own->name.match = NO_MATCH;
    /* A watcher gets an id of its own, or it would take over the seat that the
     * same person has in another window. */
    if (watching)
        own->name.player.id ^= (uint64_t)own->name.random << 1 | 1;
    own->seat_file.since = table->last_poll = clocks.unix_time;
    own->seat_file.watching = watching;
    text_append(own->seat_file.table, NAME_SIZE, "%s", label);
    seating_arrive(table, clocks);
    if (own->error == 0)
        return true;
    fault_set(fault, "%.700s: %s", shared_path, fault_cause(own->error));
    table_leave(table, clocks);
    return false;
}

static void
close_table(struct banquet_table *table)
{
    live_folder_close(&table->own.live);
    roster_free(&table->roster);
}

void
table_leave(struct banquet_table *table, struct clocks clocks)
{
    if (table->phase != TABLE_TAKEN_OVER)
        presence_withdraw(&table->own, clocks.unix_time);
    close_table(table);
}

void
table_drop_out(struct banquet_table *table, struct clocks clocks)
{
    if (table->own.seat_file.watching)
        table_leave(table, clocks);
    else
        close_table(table);
}

/* A watcher cannot write the end file. If the players have gone and do not come
 * back, the watcher moves on with no result. */
static void
give_up_if_deserted(struct banquet_table *table, bool has_players,
                    struct clocks clocks)
{
    table->deserted_since = table->game.arrow < ARROWS && has_players
                                ? NEVER
                                : LESSER(table->deserted_since, clocks.now);
    if (clocks.now - ARROW_CLOCK - PATIENCE >= table->deserted_since)
        seating_next_match(table, clocks);
}

/* Reads the players' seat files and writes ours. A full poll also looks for an
 * end file that came too early. */
static void
poll_match(struct banquet_table *table, bool charging, bool is_full_poll,
           struct clocks clocks)
{
    struct live_match *game = &table->game;
    struct seat_file *seat_file = &table->own.seat_file;
    struct ending ending;
    bool has_players = false;
    const struct seat_file before = *seat_file;

    for (int seat = 0; seat < game->start.people; seat++) {
        struct member *member =
            start_member(&game->start, &table->roster, seat);

        if (member != NULL)
            member_refresh(member, &table->own.live);
        has_players |= member_is_here(member, clocks.unix_time);
    }
    live_match_follow(game, &table->roster, &table->own, charging, clocks);
    seat_file->arrow = LESSER(game->arrow + 1, ARROWS);
    seat_file->clock_ahead |= presence_clock_is_ahead(&table->own);
    if ((is_full_poll || game->arrow == ARROWS) &&
        ending_read(&table->own.live, &game->start, &ending) == 0)
        seat_file->disputes |= live_match_disputes(game, &ending, clocks.now);
    if (seat_file->arrow != before.arrow ||
        seat_file->attempts != before.attempts ||
        seat_file->disputes != before.disputes ||
        seat_file->clock_ahead != before.clock_ahead) {
        /* Our pass must not contradict a throw by a newer process. */
        seating_read_roster(table, clocks);
        if (table->phase == TABLE_TAKEN_OVER)
            return;
        presence_write(&table->own, clocks.unix_time);
    }
    if (game->arrow == ARROWS)
        result_settle(table, clocks);
    if (table->phase == TABLE_PLAYING)
        result_keep_so_far(table, clocks);
    if (table->phase == TABLE_PLAYING && game->own_seat == NO_SEAT &&
        table->over_since == NEVER)
        give_up_if_deserted(table, has_players, clocks);
}

void
table_poll(struct banquet_table *table, bool charging, struct clocks clocks)
{
    bool was_suspended =
        clocks.unix_time - table->last_poll > HEARTBEAT_SECONDS;
    bool is_full_poll = table->phase == TABLE_GATHERING ||
                        clocks.now >= table->next_roster || was_suspended;

    table->last_poll = clocks.unix_time;
    if (is_full_poll && table->phase != TABLE_TAKEN_OVER)
        seating_read_roster(table, clocks);
    table->is_returning |= was_suspended;
    if (was_suspended && table->phase == TABLE_PLAYING)
        live_match_come_back(&table->game, clocks);
    if (table->phase == TABLE_GATHERING) {
        result_review(table, clocks.unix_time);
        gathering_poll(table, clocks);
    }
    if (table->phase == TABLE_PLAYING)
        poll_match(table, charging, is_full_poll, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        presence_beat(&table->own, clocks.unix_time);
    table->next_poll =
        table->phase == TABLE_TAKEN_OVER
            ? NEVER
            : clocks.now + (table->phase == TABLE_PLAYING ? PLAYING_POLL
                                                          : GATHERING_POLL);
}

static void
tell_others(struct banquet_table *table, struct clocks clocks)
{
    if (table->phase == TABLE_TAKEN_OVER)
        return;
    presence_write(&table->own, clocks.unix_time);
    table->next_poll = table->next_roster = clocks.now;
}

void
table_say_ready(struct banquet_table *table, struct clocks clocks)
{
    if (table->phase != TABLE_GATHERING || table->own.seat_file.watching ||
        table->own.seat_file.ready)
        return;
    table->own.seat_file.ready = true;
    tell_others(table, clocks);
}

void
table_ask_for_bots(struct banquet_table *table, int bots, struct clocks clocks)
{
    if (table->phase != TABLE_GATHERING ||
        (table->own.seat_file.ready && bots < table->own.seat_file.bots))
        return;
    table->own.seat_file.bots = CLAMP(bots, 0, MOST_SEATS - 1);
    tell_others(table, clocks);
}

void
table_note_input(struct banquet_table *table, struct clocks clocks)
{
    if (!table->own.seat_file.away)
        return;
    table->own.seat_file.away = false;
    tell_others(table, clocks);
}

void
table_note_stall(struct banquet_table *table, struct clocks clocks)
{
    struct live_match *game = &table->game;

    if (table->phase != TABLE_PLAYING ||
        !live_match_awaits_own_throw(game, clocks.now))
        return;
    game->stalled_arrow[game->own_seat] = table->own.seat_file.stalled =
        game->arrow + 1;
    tell_others(table, clocks);
}

void
table_throw(struct banquet_table *table, struct attempt attempt, bool untimed,
            struct clocks clocks)
{
    if (table->phase == TABLE_PLAYING)
        seating_read_roster(table, clocks);
    if (table->phase != TABLE_PLAYING || table->game.own_seat == NO_SEAT)
        return;
    table->own.seat_file.untimed |= untimed;
    table->game.record.seat[table->game.own_seat].untimed |= untimed;
    live_match_throw(&table->game, &table->own, attempt, clocks);
    result_keep_so_far(table, clocks);
}

void
table_cheer(struct banquet_table *table, int phrase, struct clocks clocks)
{
    if (clocks.unix_time - table->last_cheer <= CHEER_SECONDS)
        return;
    table->last_cheer = clocks.unix_time;
    table->own.seat_file.cheers++;
    table->own.seat_file.phrase = phrase;
    tell_others(table, clocks);
}

const struct member *
table_next_cheer(struct banquet_table *table, int64_t now)
{
    for (int i = 0; i < table->roster.count; i++) {
        struct member *member = &table->roster.members[i];
        bool is_new = member->seat_file.cheers != member->cheers_heard;

        member->cheers_heard = member->seat_file.cheers;
        if (is_new && now - member->cheered_at >= CHEER_SECONDS) {
            member->cheered_at = now;
            return member;
        }
    }
    return NULL;
}
