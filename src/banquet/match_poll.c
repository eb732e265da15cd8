#include "banquet/match_poll.h"

#include "banquet/place.h"
#include "banquet/result.h"
#include "base/macros.h"

static bool
has_players(const struct banquet_table *table, int64_t now)
{
    for (int seat = 0; seat < table->game.start.people; seat++)
        if (member_is_here(roster_find(&table->roster,
                                       table->game.start.player[seat],
                                       table->own.name.match),
                           now))
            return true;
    return false;
}

/* A watcher cannot end a match, and its players may yet come back to it. So one
 * that they do not end is given up, with no result. */
static void
give_up_if_deserted(struct banquet_table *table, struct clocks clocks)
{
    table->deserted_since =
        table->game.arrow < ARROWS && has_players(table, clocks.unix_time)
            ? NEVER
            : LESSER(table->deserted_since, clocks.now);
    if (clocks.now - ARROW_CLOCK - PATIENCE >= table->deserted_since)
        place_go_to_next_match(table, clocks);
}

void
match_poll(struct banquet_table *table, bool charging, bool rolled,
           struct clocks clocks)
{
    struct live_match *game = &table->game;
    struct seat_file *seat_file = &table->own.seat_file;
    struct live_name end = place_agreement_name(table, LIVE_END);
    struct ending ending;
    int written = seat_file->attempts;

    for (int seat = 0; seat < game->start.people; seat++) {
        struct member *member =
            roster_find(&table->roster, game->start.player[seat], end.match);

        if (member != NULL)
            member_refresh(member, &table->own.live);
    }
    live_match_follow(game, &table->roster, &table->own, charging, clocks);

    bool disputes =
        seat_file->disputes ||
        ((rolled || game->arrow == ARROWS) &&
         ending_read(&table->own.live, &end, &game->start, &ending) == 0 &&
         live_match_is_wronged_by(game, &ending, clocks.now));
    bool clock_ahead =
        seat_file->clock_ahead || presence_clock_is_ahead(&table->own);

    if (seat_file->arrow != LESSER(game->arrow + 1, ARROWS) ||
        disputes != seat_file->disputes ||
        clock_ahead != seat_file->clock_ahead ||
        seat_file->attempts != written) {
        /* A pass must not cross a throw from the player's newer process. */
        place_take_roster(table, clocks);
        if (table->phase == TABLE_TAKEN_OVER)
            return;
        seat_file->arrow = LESSER(game->arrow + 1, ARROWS);
        seat_file->disputes = disputes;
        seat_file->clock_ahead = clock_ahead;
        presence_write(&table->own, clocks.unix_time);
    }
    if (game->arrow == ARROWS)
        result_settle(table, clocks);
    if (table->phase == TABLE_PLAYING)
        result_keep_so_far(table, clocks);
    if (table->phase == TABLE_PLAYING && game->own_seat == NO_SEAT &&
        table->over_since == NEVER)
        give_up_if_deserted(table, clocks);
}
