#include "banquet/match_poll.h"

#include "banquet/result.h"
#include "banquet/seating.h"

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

void
match_poll(struct banquet_table *table, bool charging, bool is_full_poll,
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
