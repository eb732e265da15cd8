#include "banquet/table.h"

#include <string.h>

#include "banquet/gathering.h"
#include "banquet/match_poll.h"
#include "banquet/place.h"
#include "banquet/result.h"
#include "base/entropy.h"
#include "base/macros.h"
#include "base/text.h"

#define PLAYING_POLL MILLISECONDS(50)
#define GATHERING_POLL MILLISECONDS(250)

static uint32_t
random_number(void)
{
    uint64_t bits = 0;

    entropy_read(&bits);
    return (uint32_t)bits;
}

bool
table_join(struct banquet_table *table, const char *shared_path,
           const char *label, const struct identity *identity, bool watching,
           struct clocks clocks, struct fault *fault)
{
    struct presence *own = &table->own;

    if (!live_open(&own->live, shared_path, fault))
        return false;
    own->name = (struct live_name){table_id_of(label), NO_MATCH, LIVE_SEAT,
                                   identity->player, .random = random_number()};
    /* Watching from a second window must not take the seat of the first. */
    own->name.player.id ^= watching ? (uint64_t)own->name.random << 1 | 1 : 0;
    own->seat_file =
        (struct seat_file){.since = clocks.unix_time, .watching = watching};
    text_append(own->seat_file.table, NAME_SIZE, "%s", label);
    memcpy(own->seat_file.guest, identity->guest, NAME_SIZE);
    place_take_roster(table, clocks);
    for (int i = 0; i < table->roster.count; i++) {
        const struct member *member = &table->roster.members[i];

        if (!player_equal(member->name.player, own->name.player))
            continue;
        own->name.turn = GREATER(own->name.turn, member->name.turn + 1);
        own->seat_file.wins =
            GREATER(own->seat_file.wins, member->seat_file.wins);
        if (member->seat_file.done)
            table->last_finished =
                GREATER(table->last_finished, member->name.match);
    }

    table->last_poll = clocks.unix_time;
    place_gather_for(table, place_match_to_join(table, clocks.unix_time),
                     clocks);
    if (own->error == 0)
        return true;
    fault_set(fault, "%.700s: %s", shared_path, fault_cause(own->error));
    table_leave(table, clocks);
    return false;
}

static void
close_table(struct banquet_table *table)
{
    live_close(&table->own.live);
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

void
table_poll(struct banquet_table *table, bool charging, struct clocks clocks)
{
    bool was_stopped = clocks.unix_time - table->last_poll > HEARTBEAT_SECONDS;
    bool rolls = table->phase == TABLE_GATHERING ||
                 clocks.now >= table->next_roster || was_stopped;

    table->last_poll = clocks.unix_time;
    if (rolls && table->phase != TABLE_TAKEN_OVER)
        place_take_roster(table, clocks);
    table->is_returning |= was_stopped;
    if (was_stopped && table->phase == TABLE_PLAYING)
        live_match_come_back(&table->game, clocks);
    if (table->phase == TABLE_GATHERING) {
        result_review(table, clocks.unix_time);
        gathering_poll(table, clocks);
    }
    if (table->phase == TABLE_PLAYING)
        match_poll(table, charging, rolls, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        presence_beat(&table->own, clocks.unix_time);
    table->next_poll =
        table->phase == TABLE_TAKEN_OVER
            ? NEVER
            : clocks.now + (table->phase == TABLE_PLAYING ? PLAYING_POLL
                                                          : GATHERING_POLL);
}

static void
tell(struct banquet_table *table, struct clocks clocks)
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
    presence_keep_secret(&table->own);
    table->own.seat_file.ready = true;
    tell(table, clocks);
}

void
table_ask_for_bots(struct banquet_table *table, int bots, struct clocks clocks)
{
    if (table->phase != TABLE_GATHERING ||
        (table->own.seat_file.ready && bots < table->own.seat_file.bots))
        return;
    table->own.seat_file.bots = CLAMP(bots, 0, MOST_SEATS - 1);
    tell(table, clocks);
}

void
table_note_input(struct banquet_table *table, struct clocks clocks)
{
    if (!table->own.seat_file.away)
        return;
    table->own.seat_file.away = false;
    tell(table, clocks);
}

void
table_note_stall(struct banquet_table *table, struct clocks clocks)
{
    struct live_match *game = &table->game;

    if (table->phase != TABLE_PLAYING ||
        !live_match_awaits_own_throw(game, clocks.now))
        return;
    game->stalled_at[game->own_seat] = table->own.seat_file.stalled =
        game->arrow + 1;
    tell(table, clocks);
}

void
table_throw(struct banquet_table *table, struct attempt attempt, bool untimed,
            struct clocks clocks)
{
    if (table->phase == TABLE_PLAYING)
        place_take_roster(table, clocks);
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
    tell(table, clocks);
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
