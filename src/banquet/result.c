#include "banquet/result.h"

#include <errno.h>

#include "banquet/place.h"
#include "base/macros.h"

/* A failed write does no harm if every arrow was counted all the same. */
static unsigned
doubts_of_seat(const struct seat_file *seat_file, bool is_whole)
{
    return (seat_file->write_failed && !is_whole ? DOUBT_BIT(DOUBT_UNWRITTEN)
                                                 : 0) |
           (seat_file->clock_ahead ? DOUBT_BIT(DOUBT_CLOCK) : 0) |
           (seat_file->disputes ? DOUBT_BIT(DOUBT_DISPUTED) : 0);
}

/* A seat that changed an attempt may have shown the others a different one. */
static unsigned
doubts_of_others(const struct banquet_table *table, int match, bool is_whole)
{
    const struct live_match *game = &table->game;
    unsigned doubts = 0;

    for (int seat = 0; seat < game->start.people; seat++) {
        const struct member *member =
            roster_find(&table->roster, game->start.player[seat], match);

        if (member != NULL)
            doubts |= doubts_of_seat(&member->seat_file, is_whole);
        if (game->rewrote[seat])
            doubts |= DOUBT_BIT(DOUBT_DISPUTED);
    }
    return doubts;
}

/* Our own note may say more than its file, if writing that has failed. A
 * watcher's own trouble changes nobody's throws. */
static unsigned
doubts_of_match(const struct banquet_table *table, bool is_whole)
{
    const struct presence *own = &table->own;
    unsigned doubts = doubts_of_others(table, own->name.match, is_whole);

    if (table->game.own_seat == NO_SEAT)
        return doubts |
               (own->seat_file.disputes ? DOUBT_BIT(DOUBT_DISPUTED) : 0);
    return doubts |
           doubts_of_seat(&own->seat_file, is_whole && own->error == 0);
}

static bool
is_disputed(const struct banquet_table *table)
{
    bool disputed = table->own.seat_file.disputes;

    for (int seat = 0; seat < table->game.start.people; seat++) {
        const struct member *member =
            roster_find(&table->roster, table->game.start.player[seat],
                        table->own.name.match);

        disputed |= member != NULL && member->seat_file.disputes;
    }
    return disputed;
}

/* A player first claims the end, if nobody has. Returns as ending_read(). */
static int
agree_on_end(const struct banquet_table *table, struct ending *agreed)
{
    const struct live_match *game = &table->game;
    const struct live *live = &table->own.live;
    struct live_name name = place_agreement_name(table, LIVE_END);
    struct ending seen = live_match_seen(game);
    int error = ending_read(live, &name, &game->start, agreed);

    if (error != ENOENT || game->own_seat == NO_SEAT)
        return error;
    ending_claim(live, &name, &game->start, &seen);
    return ending_read(live, &name, &game->start, agreed);
}

static bool
has_seen_all_of(const struct live_match *game, const struct ending *ending)
{
    for (int seat = 0; seat < game->start.people; seat++)
        if (game->record.seat[seat].attempts < ending->attempts[seat] &&
            !game->rewrote[seat])
            return false;
    return true;
}

static bool
own_game_equals(const struct banquet_table *table, const struct record *record)
{
    const struct record *kept = &table->own_game;

    if (kept->seed != record->seed || kept->doubts != record->doubts)
        return false;
    for (int i = 0; i < record->seats; i++) {
        const struct seat *seat = &record->seat[i];

        if (kept->seat[i].attempts != seat->attempts)
            return false;
        for (int attempt = 0; attempt < seat->attempts; attempt++)
            if (!attempt_equal(&kept->seat[i].attempt[attempt],
                               &seat->attempt[attempt]))
                return false;
    }
    return true;
}

static void
update_own_game(struct banquet_table *table, const struct record *record)
{
    if (table->game.own_seat == NO_SEAT || own_game_equals(table, record))
        return;
    table->own_game = *record;
    table->own_game_revision++;
    if (table->phase == TABLE_PLAYING)
        table->own_game_is_resumed = table->resumed_seat;
}

/* With every arrow in, the end need not wait for the last flights. Someone who
 * leaves during those then has the final result. */
void
result_keep_so_far(struct banquet_table *table, struct clocks clocks)
{
    const struct live_match *game = &table->game;

    if (game->own_seat == NO_SEAT ||
        game->match.tally[game->own_seat].arrows < ARROWS)
        return;

    struct ending seen = live_match_seen(game), agreed;
    struct record record = live_match_result(game, &seen);
    bool has_ended =
        live_match_is_whole(game, &seen) && agree_on_end(table, &agreed) == 0 &&
        live_match_is_whole(game, &agreed) && has_seen_all_of(game, &agreed);

    record.doubts = doubts_of_match(table, has_ended) |
                    (has_ended ? 0 : DOUBT_BIT(DOUBT_EARLY));
    if (own_game_equals(table, &record))
        return;
    /* If the player has a newer process, the game is for that one to keep. */
    place_take_roster(table, clocks);
    if (table->phase == TABLE_PLAYING)
        update_own_game(table, &record);
}

static void
finish(struct banquet_table *table, const struct ending *ending,
       bool is_confirmed, struct clocks clocks)
{
    struct last_match *last = &table->last_match;
    int seat = table->game.own_seat;
    struct match match;

    last->is_whole = is_confirmed && live_match_is_whole(&table->game, ending);
    table->result = live_match_result(&table->game, ending);
    table->result.doubts = doubts_of_match(table, last->is_whole);
    if (!is_confirmed && !is_disputed(table))
        table->result.doubts |= DOUBT_BIT(DOUBT_UNCONFIRMED);
    table->results++;
    update_own_game(table, &table->result);

    record_replay(&table->result, &match);
    last->won = seat != NO_SEAT && table->result.doubts == 0 &&
                match_place(&match, seat) == 1;
    table->own.seat_file.wins += last->won;
    last->seat_name = table->own.name;
    last->seat_note = table->own.seat_file;
    last->is_open_to_doubt = true;
    place_go_to_next_match(table, clocks);
}

/* With no ending that can be believed, each goes by the files as they have read
 * them. */
void
result_settle(struct banquet_table *table, struct clocks clocks)
{
    const struct live_match *game = &table->game;
    struct ending seen = live_match_seen(game), agreed;

    if (live_match_has_stragglers(game, &table->roster, table->own.name.match,
                                  clocks)) {
        table->deserted_since = NEVER;
        return;
    }

    int error = agree_on_end(table, &agreed);

    if (is_disputed(table))
        error = EINVAL;
    if (error == ENOENT && game->own_seat == NO_SEAT)
        return;

    bool is_confirmed = error == 0 && has_seen_all_of(game, &agreed);

    table->over_since = LESSER(table->over_since, clocks.now);
    if (error == EINVAL || is_confirmed ||
        clocks.now - table->over_since >= PATIENCE)
        finish(table, error == 0 ? &agreed : &seen, is_confirmed, clocks);
}

/* The count of wins is also in the seat of the match that was won. */
static void
take_back_win(struct banquet_table *table, int64_t now)
{
    struct last_match *last = &table->last_match;
    struct presence old_seat = {table->own.live, last->seat_name,
                                .seat_file = last->seat_note};

    last->won = false;
    table->own.seat_file.wins--;
    presence_write(&table->own, now);
    old_seat.seat_file.wins--;
    old_seat.seat_file.done = true;
    presence_withdraw(&old_seat, now);
}

void
result_review(struct banquet_table *table, int64_t now)
{
    const struct last_match *last = &table->last_match;

    if (!last->is_open_to_doubt)
        return;

    unsigned doubts =
        doubts_of_others(table, last->seat_name.match, last->is_whole);

    if ((doubts & ~table->result.doubts) == 0)
        return;
    table->result.doubts |= doubts;
    update_own_game(table, &table->result);
    if (last->won)
        take_back_win(table, now);
}
