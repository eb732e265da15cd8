#include "banquet/under_way.h"

#include <errno.h>

#include "banquet/place.h"
#include "base/macros.h"

static bool
is_disputed(const struct banquet_table *table)
{
    bool disputed = table->own.note.disputes;

    for (int seat = 0; seat < table->game.start.people; seat++) {
        const struct member *member =
            roll_find(&table->roll, table->game.start.player[seat],
                      table->own.name.match);

        disputed |= member != NULL && member->note.disputes;
    }
    return disputed;
}

static void
finish(struct banquet_table *table, const struct ending *ending,
       struct clocks clocks)
{
    int seat = table->game.own_seat;
    struct match match;

    table->result = live_match_result(&table->game, ending);
    table->results++;
    record_replay(&table->result, &match);
    table->own.note.wins += seat != NO_SEAT && match_place(&match, seat) == 1;
    place_go_to_next_match(table, clocks);
}

static bool
has_players(const struct banquet_table *table, int64_t now)
{
    for (int seat = 0; seat < table->game.start.people; seat++)
        if (member_is_here(roll_find(&table->roll,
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

/* With no ending that can be believed, each goes by the files as they have read
 * them. */
static void
finish_if_agreed(struct banquet_table *table, struct clocks clocks)
{
    const struct live_match *game = &table->game;
    struct live_name name = place_pact_name(table, LIVE_END);
    struct ending seen = {0}, agreed;
    bool has_all = true;

    for (int seat = 0; seat < MOST_SEATS; seat++)
        seen.attempts[seat] = game->record.seat[seat].attempts;
    if (live_match_has_stragglers(game, &table->roll, name.match, clocks)) {
        table->deserted_since = NEVER;
        return;
    }
    if (game->own_seat != NO_SEAT)
        ending_claim(&table->own.live, &name, &game->start, &seen);

    int error = is_disputed(table) ? EINVAL
                                   : ending_read(&table->own.live, &name,
                                                 &game->start, &agreed);

    for (int seat = 0; error == 0 && seat < game->start.people; seat++)
        has_all &=
            seen.attempts[seat] >= agreed.attempts[seat] || game->rewrote[seat];
    if (error == ENOENT && game->own_seat == NO_SEAT)
        return;
    table->over_since = LESSER(table->over_since, clocks.now);
    if (error == EINVAL || (error == 0 && has_all) ||
        clocks.now - table->over_since >= PATIENCE)
        finish(table, error == 0 ? &agreed : &seen, clocks);
}

void
under_way_poll(struct banquet_table *table, bool charging, bool rolled,
               struct clocks clocks)
{
    struct live_match *game = &table->game;
    struct note *note = &table->own.note;
    struct live_name end = place_pact_name(table, LIVE_END);
    struct ending ending;
    int written = note->attempts;

    for (int seat = 0; seat < game->start.people; seat++) {
        struct member *member =
            roll_find(&table->roll, game->start.player[seat], end.match);

        if (member != NULL)
            member_refresh(member, &table->own.live);
    }
    live_match_follow(game, &table->roll, &table->own, charging, clocks);

    bool disputes =
        note->disputes ||
        ((rolled || game->arrow == ARROWS) &&
         ending_read(&table->own.live, &end, &game->start, &ending) == 0 &&
         live_match_is_wronged_by(game, &ending, clocks.now));

    if (note->arrow != LESSER(game->arrow + 1, ARROWS) ||
        disputes != note->disputes || note->attempts != written) {
        /* A pass must not cross a throw from the player's newer process. */
        place_take_roll(table, clocks);
        if (table->phase == TABLE_TAKEN_OVER)
            return;
        note->arrow = LESSER(game->arrow + 1, ARROWS);
        note->disputes = disputes;
        presence_write(&table->own, clocks.unix_time);
    }
    if (game->arrow == ARROWS)
        finish_if_agreed(table, clocks);
    if (table->phase == TABLE_PLAYING && game->own_seat == NO_SEAT &&
        table->over_since == NEVER)
        give_up_if_deserted(table, clocks);
}
