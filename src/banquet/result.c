#include "banquet/result.h"

#include <errno.h>
#include <string.h>

#include "banquet/seating.h"
#include "formats/record_text.h"

/* A failed write does no harm if every arrow was counted all the same. */
static unsigned
doubts_of_seat(const struct seat_file *seat_file, bool is_whole)
{
    return (seat_file->write_failed && !is_whole ? DOUBT_BIT(DOUBT_UNWRITTEN)
                                                 : 0) |
           (seat_file->clock_ahead ? DOUBT_BIT(DOUBT_CLOCK) : 0) |
           (seat_file->disputes ? DOUBT_BIT(DOUBT_DISPUTED) : 0);
}

/* The doubts that the players' seat files report. */
static unsigned
reported_doubts(const struct banquet_table *table, bool is_whole)
{
    const struct start *start = &table->game.start;
    unsigned doubts = 0;

    for (int seat = 0; seat < start->people; seat++) {
        const struct member *member = start_member(start, &table->roster, seat);

        if (member != NULL)
            doubts |= doubts_of_seat(&member->seat_file, is_whole);
    }
    return doubts;
}

/* Adds the doubts that only we may know of: our own trouble, which we may have
 * failed to write, and a seat that may have shown others different attempts. */
static unsigned
doubts_of_match(const struct banquet_table *table, bool is_whole)
{
    const struct presence *own = &table->own;
    unsigned doubts =
        doubts_of_seat(&own->seat_file, is_whole && own->error == 0);

    /* A watcher's disk and clock change nobody's throws. */
    if (table->game.own_seat == NO_SEAT)
        doubts &= DOUBT_BIT(DOUBT_DISPUTED);
    for (int seat = 0; seat < table->game.start.people; seat++)
        if (table->game.is_invalid[seat])
            doubts |= DOUBT_BIT(DOUBT_DISPUTED);
    return doubts | reported_doubts(table, is_whole);
}

static bool
is_disputed(const struct banquet_table *table)
{
    return table->own.seat_file.disputes ||
           (reported_doubts(table, true) & DOUBT_BIT(DOUBT_DISPUTED));
}

/* Reads the end file, and returns what ending_read() does. If there is none
 * yet, a player first tries to create it. */
static int
agree_on_end(const struct banquet_table *table, struct ending *agreed)
{
    const struct live_match *game = &table->game;
    const struct live_folder *live = &table->own.live;
    struct ending seen = live_match_seen(game);
    int error = ending_read(live, &game->start, agreed);

    if (error != ENOENT || game->own_seat == NO_SEAT)
        return error;
    ending_create(live, &game->start, &seen);
    return ending_read(live, &game->start, agreed);
}

static bool
has_seen_all_of(const struct live_match *game, const struct ending *ending)
{
    for (int seat = 0; seat < game->start.people; seat++)
        if (game->record.seat[seat].attempts < ending->attempts[seat] &&
            !game->is_invalid[seat])
            return false;
    return true;
}

static bool
own_game_equals(const struct banquet_table *table, const struct record *record)
{
    char kept[RECORD_TEXT_SIZE], text[RECORD_TEXT_SIZE];

    record_format(&table->own_game, kept);
    record_format(record, text);
    return strcmp(kept, text) == 0;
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

/* Once every arrow is thrown, the end file need not wait for them to land. A
 * player who leaves during the last flights then has the final result. */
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
    /* If a newer process has taken over, it saves the game and we do not. */
    seating_read_roster(table, clocks);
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
    last->own = table->own;
    last->needs_review = true;
    seating_next_match(table, clocks);
}

/* If the end file is invalid, disputed or missing, the result counts the
 * attempts that we have seen. */
void
result_settle(struct banquet_table *table, struct clocks clocks)
{
    const struct live_match *game = &table->game;
    struct ending seen = live_match_seen(game), agreed;

    if (live_match_has_stragglers(game, &table->roster, clocks)) {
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

/* Both our present seat file and that of the last match count the win. */
static void
take_back_win(struct banquet_table *table, int64_t now)
{
    struct last_match *last = &table->last_match;

    last->won = false;
    table->own.seat_file.wins--;
    presence_write(&table->own, now);
    last->own.seat_file.wins--;
    last->own.seat_file.done = true;
    presence_withdraw(&last->own, now);
}

void
result_review(struct banquet_table *table, int64_t now)
{
    const struct last_match *last = &table->last_match;

    if (!last->needs_review)
        return;

    unsigned doubts = reported_doubts(table, last->is_whole);

    if ((doubts & ~table->result.doubts) == 0)
        return;
    table->result.doubts |= doubts;
    update_own_game(table, &table->result);
    if (last->won)
        take_back_win(table, now);
}
