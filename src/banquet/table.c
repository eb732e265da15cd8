#include "banquet/table.h"

#include <errno.h>
#include <string.h>

#include "banquet/lots.h"
#include "base/entropy.h"
#include "base/text.h"

#define PLAYING_POLL MILLISECONDS(50)
#define GATHERING_POLL MILLISECONDS(250)
#define PLAYING_ROLL SECONDS(1)
/* How long a start or an ending may wait for the files that bear it out. */
#define PATIENCE SECONDS(PATIENCE_SECONDS)

static uint32_t
random_number(void)
{
    uint64_t bits = 0;

    entropy_read(&bits);
    return (uint32_t)bits;
}

static void
take_roll(struct banquet_table *table, struct clocks clocks)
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

static int
others_at(const struct banquet_table *table, int match, int64_t now)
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

/* Where most of the others are. If there are none, the first match that has not
 * been started. */
static int
busiest_match(const struct banquet_table *table, int64_t now)
{
    /* Anyone can make a start with the last number, which has no successor. */
    int started = table->roll.last_started % LAST_MATCH_NUMBER;
    int best = GREATER(started, table->last_finished) % LAST_MATCH_NUMBER + 1,
        most = 0;

    for (int i = 0; i < table->roll.count; i++) {
        int match = table->roll.members[i].name.match;
        int count =
            has_finished(table, match) ? 0 : others_at(table, match, now);

        if (count > most || (count > 0 && count == most && match > best)) {
            best = match;
            most = count;
        }
    }
    return best;
}

static void
gather_for(struct banquet_table *table, int match, struct clocks clocks)
{
    const struct note *promise = promise_for(table, match);
    struct note *note = &table->own.note;
    int64_t wins = note->wins;

    table->own.name.match = match;
    if (promise != NULL && !promise->done) {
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
    take_roll(table, clocks);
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
                    others_at(table, last->name.match, now) > 0)
               ? last
               : NULL;
}

static int
match_to_join(const struct banquet_table *table, int64_t now)
{
    const struct member *resumed = seat_to_resume(table, now);
    int match = busiest_match(table, now);

    if (resumed != NULL)
        return resumed->name.match;
    /* Being ready is never taken back, so to begin afresh takes a new match. */
    while (promise_for(table, match) != NULL &&
           others_at(table, match, now) == 0)
        match = match % LAST_MATCH_NUMBER + 1;
    return match;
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
    own->note = (struct note){.since = clocks.unix_time, .watching = watching};
    text_append(own->note.table, NAME_SIZE, "%s", label);
    memcpy(own->note.guest, identity->guest, NAME_SIZE);
    take_roll(table, clocks);
    for (int i = 0; i < table->roll.count; i++) {
        const struct member *member = &table->roll.members[i];

        if (!player_equal(member->name.player, own->name.player))
            continue;
        own->name.turn = GREATER(own->name.turn, member->name.turn + 1);
        own->note.wins = GREATER(own->note.wins, member->note.wins);
        if (member->note.done)
            table->last_finished =
                GREATER(table->last_finished, member->name.match);
    }

    table->last_poll = clocks.unix_time;
    gather_for(table, match_to_join(table, clocks.unix_time), clocks);
    if (own->error == 0)
        return true;
    fault_set(fault, "%.700s: %s", shared_path, fault_cause(own->error));
    table_leave(table, clocks);
    return false;
}

void
table_leave(struct banquet_table *table, struct clocks clocks)
{
    if (table->phase != TABLE_TAKEN_OVER)
        presence_withdraw(&table->own, clocks.unix_time);
    live_close(&table->own.live);
    roll_free(&table->roll);
}

static bool
came_before(const struct member *a, const struct member *b)
{
    return a->note.since != b->note.since ? a->note.since < b->note.since
                                          : a->note.pledge < b->note.pledge;
}

int
table_seated(const struct banquet_table *table, int64_t now,
             const struct member *seated[MOST_SEATS])
{
    int count = 0;

    for (int i = 0; i < table->roll.count; i++) {
        const struct member *member = &table->roll.members[i];
        int place = count;

        if (member->name.match != table->own.name.match ||
            member->note.watching || !member_is_here(member, now))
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
table_bots(const struct member *const *seated, int people)
{
    int64_t bots = 0;

    for (int i = 0; i < people; i++)
        bots = GREATER(bots, seated[i]->note.bots);
    return (int)LESSER(bots, MOST_SEATS - people);
}

static struct live_name
pact_name(const struct banquet_table *table, enum live_kind kind)
{
    return (struct live_name){
        table->own.name.table, table->own.name.match, kind,
        .turn = kind == LIVE_START ? table->spoilt_starts : 0};
}

static void
start_if_ready(struct banquet_table *table, struct clocks clocks)
{
    const struct member *seated[MOST_SEATS];
    int count = table_seated(table, clocks.unix_time, seated);
    struct live_name name = pact_name(table, LIVE_START);
    struct start start = {.rules = rules_newest()};

    for (int i = 0; i < count; i++) {
        if (!seated[i]->note.ready)
            continue;
        start.player[start.people] = seated[i]->name.player;
        start.random[start.people] = seated[i]->note.pledge;
        seated[start.people++] = seated[i];
    }
    start.bots = table_bots(seated, start.people);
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
        struct live_name name = pact_name(table, LIVE_START);
        struct live_file file;
        int error = start_read(&table->own.live, &name, start, &file);

        if (error == ENOENT ||
            (error == 0 && start_is_borne_out(start, &table->roll, name.match)))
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
        busiest = busiest_match(table, clocks.unix_time);
    int others = others_at(table, busiest, clocks.unix_time);

    if (others_at(table, own, clocks.unix_time) > 0 || others == 0 ||
        (others == 1 && busiest < own && busiest > table->roll.last_started))
        return;
    presence_withdraw(&table->own, clocks.unix_time);
    table->own.note.attempts = 0;
    gather_for(table, busiest, clocks);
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

static void
go_to_next_match(struct banquet_table *table, struct clocks clocks)
{
    struct note *note = &table->own.note;

    note->done = true;
    presence_withdraw(&table->own, clocks.unix_time);
    table->last_finished = table->own.name.match;
    table->is_returning = note->ready = note->untimed = false;
    note->disputes = false;
    note->attempts = 0;
    take_roll(table, clocks);
    if (table->phase != TABLE_TAKEN_OVER)
        gather_for(table, busiest_match(table, clocks.unix_time), clocks);
}

/* Tells our secret, and claims the lots once all have, or time is up. */
static void
cast_lots(struct banquet_table *table, const struct live_name *name,
          struct clocks clocks)
{
    struct presence *own = &table->own;

    if (!start_lists(&table->start, own->name.player) || own->secret == 0)
        return;
    if (own->note.secret == 0) {
        presence_tell_secret(own, clocks.unix_time);
        take_roll(table, clocks);
    }

    struct start lots = lots_told(&table->start, &table->roll, name->match);

    if (table->phase == TABLE_GATHERING &&
        start_lists(&lots, own->name.player) &&
        (lots.people == table->start.people ||
         clocks.now - table->started_at >= PATIENCE))
        start_claim(&own->live, name, &lots);
}

static void
begin_if_drawn(struct banquet_table *table, struct clocks clocks)
{
    struct live_name name = pact_name(table, LIVE_LOTS);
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
        live_match_begin(&table->game, &lots, &table->roll, &table->own,
                         clocks);
        if (table->is_returning)
            live_match_come_back(&table->game, clocks);
    } else if (clocks.now - table->started_at >= 2 * PATIENCE) {
        go_to_next_match(table, clocks);
    }
}

static void
gather(struct banquet_table *table, struct clocks clocks)
{
    if (table->started_at == NEVER)
        look_for_start(table, clocks);
    if (table->started_at != NEVER)
        begin_if_drawn(table, clocks);
}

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
    go_to_next_match(table, clocks);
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
        go_to_next_match(table, clocks);
}

/* With no ending that can be believed, each goes by the files as they have read
 * them. */
static void
finish_if_agreed(struct banquet_table *table, struct clocks clocks)
{
    const struct live_match *game = &table->game;
    struct live_name name = pact_name(table, LIVE_END);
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

static void
play(struct banquet_table *table, bool charging, bool rolled,
     struct clocks clocks)
{
    struct live_match *game = &table->game;
    struct note *note = &table->own.note;
    struct live_name end = pact_name(table, LIVE_END);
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
        take_roll(table, clocks);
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

void
table_poll(struct banquet_table *table, bool charging, struct clocks clocks)
{
    bool was_stopped = clocks.unix_time - table->last_poll > HEARTBEAT_SECONDS;
    bool rolls = table->phase == TABLE_GATHERING ||
                 clocks.now >= table->next_roll || was_stopped;

    table->last_poll = clocks.unix_time;
    if (rolls && table->phase != TABLE_TAKEN_OVER)
        take_roll(table, clocks);
    table->is_returning |= was_stopped;
    if (was_stopped && table->phase == TABLE_PLAYING)
        live_match_come_back(&table->game, clocks);
    if (table->phase == TABLE_GATHERING)
        gather(table, clocks);
    if (table->phase == TABLE_PLAYING)
        play(table, charging, rolls, clocks);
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
    table->next_poll = table->next_roll = clocks.now;
}

void
table_say_ready(struct banquet_table *table, struct clocks clocks)
{
    if (table->phase != TABLE_GATHERING || table->own.note.watching ||
        table->own.note.ready)
        return;
    presence_keep_secret(&table->own);
    table->own.note.ready = true;
    tell(table, clocks);
}

void
table_ask_for_bots(struct banquet_table *table, int bots, struct clocks clocks)
{
    if (table->phase != TABLE_GATHERING ||
        (table->own.note.ready && bots < table->own.note.bots))
        return;
    table->own.note.bots = CLAMP(bots, 0, MOST_SEATS - 1);
    tell(table, clocks);
}

void
table_note_input(struct banquet_table *table, struct clocks clocks)
{
    if (!table->own.note.away)
        return;
    table->own.note.away = false;
    tell(table, clocks);
}

void
table_throw(struct banquet_table *table, struct attempt attempt, bool untimed,
            struct clocks clocks)
{
    if (table->phase == TABLE_PLAYING)
        take_roll(table, clocks);
    if (table->phase != TABLE_PLAYING || table->game.own_seat == NO_SEAT)
        return;
    table->own.note.untimed |= untimed;
    table->game.record.seat[table->game.own_seat].untimed |= untimed;
    live_match_throw(&table->game, &table->own, attempt, clocks);
}

void
table_cheer(struct banquet_table *table, int phrase, struct clocks clocks)
{
    if (clocks.unix_time - table->last_cheer <= CHEER_SECONDS)
        return;
    table->last_cheer = clocks.unix_time;
    table->own.note.cheers++;
    table->own.note.phrase = phrase;
    tell(table, clocks);
}

const struct member *
table_next_cheer(struct banquet_table *table, int64_t now)
{
    for (int i = 0; i < table->roll.count; i++) {
        struct member *member = &table->roll.members[i];
        bool is_new = member->note.cheers != member->cheers_heard;

        member->cheers_heard = member->note.cheers;
        if (is_new && now - member->cheered_at >= CHEER_SECONDS) {
            member->cheered_at = now;
            return member;
        }
    }
    return NULL;
}
