#include "banquet/live_match.h"

#include <string.h>

#include "formats/attempt_text.h"
#include "rules/model.h"
#include "rules/rng.h"
#include "rules/seats.h"

/* When time is up, a charge under way has this much longer to finish. */
#define CHARGE_GRACE SECONDS(2)
/* We wait this much longer for another's throw, which has to reach us. */
#define GRACE SECONDS(3)
/* No honest player gives up on a throw that is made within this time. */
#define PROMPT_TIME SECONDS(10)
/* No honest player's screen falls further than this behind another's. */
#define MOST_ARROWS_BEHIND 3
#define NOT_TIMED_OUT (-1)

static const struct attempt pass = {.passed = true};

/* A record holds no power for a fumble, so we drop it here too. */
static struct attempt
as_recorded(struct attempt attempt)
{
    if (attempt.fumbled)
        attempt.launch.power_hundredths = 0;
    return attempt;
}

static void
add_attempt(struct live_match *game, int seat, struct attempt attempt,
            struct clocks clocks)
{
    struct seat *taken = &game->record.seat[seat];

    attempt = as_recorded(attempt);
    game->seen_at[seat][taken->attempts] = clocks.unix_time;
    taken->attempt[taken->attempts++] = attempt;
    match_play_seat(&game->match, seat, attempt);
}

static int
arrows_of(const struct live_match *game, int seat)
{
    return game->match.tally[seat].arrows;
}

/* Adds a computer player. Its throws follow from the seed, so every process
 * works out the same ones. */
static void
seat_bot(struct live_match *game, int number)
{
    static const enum occupant bots[] = {OCCUPANT_SCHOLAR, OCCUPANT_NOVICE,
                                         OCCUPANT_MASTER};
    struct record *record = &game->record;
    struct seat *plan = &game->bot_plans[record->seats];
    struct match alone;

    record_add_seat(record, bots[number % COUNT(bots)]);
    for (match_begin(&alone, record->rules, record->seed, 1);
         !match_is_over(&alone); plan->attempts++) {
        plan->attempt[plan->attempts] = as_recorded(model_attempt(
            occupant_skill(bots[number % COUNT(bots)], alone.rules), &alone,
            (uint64_t)(record->seed * MOST_SEATS + number)));
        match_play(&alone, plan->attempt[plan->attempts]);
    }
}

static void
begin_arrow(struct live_match *game, int arrow, nanos at)
{
    game->arrow = arrow;
    game->arrow_began = at;
    game->moves_on_at = NEVER;
}

/* A seat file may only add attempts. If it changes one or adds an impossible
 * one, we keep what we saw first and take no more from it. */
static void
take_new_attempts(struct live_match *game, int seat,
                  const struct seat_file *seat_file, struct clocks clocks)
{
    struct seat *taken = &game->record.seat[seat];

    taken->untimed |= seat_file->untimed;
    game->stalled_arrow[seat] = seat_file->stalled;
    for (int i = 0; i < seat_file->attempts && !game->is_invalid[seat]; i++) {
        if (i < taken->attempts)
            game->is_invalid[seat] =
                !attempt_equal(&taken->attempt[i], &seat_file->attempt[i]);
        else if (arrows_of(game, seat) == ARROWS ||
                 !attempt_check_power(&seat_file->attempt[i],
                                      &game->record.rules->meter, IGNORE_FAULT))
            game->is_invalid[seat] = true;
        else
            add_attempt(game, seat, seat_file->attempt[i], clocks);
    }
}

void
live_match_begin(struct live_match *game, const struct start *start,
                 const struct roster *roster, struct presence *own,
                 struct clocks clocks)
{
    struct record *record = &game->record;

    *game = (struct live_match){*start, .own_seat = NO_SEAT};
    *record = (struct record){start->rules, .mode = MODE_BANQUET,
                              .seed = start->seed, .uid = own->name.player.uid};
    record_set_start(record, clocks.unix_time);
    memcpy(record->guest, own->seat_file.guest, sizeof record->guest);
    for (int seat = 0; seat < start->people; seat++) {
        bool is_own = player_equal(start->player[seat], own->name.player);
        const struct member *member = start_member(start, roster, seat);

        record_add_seat(record, is_own ? OCCUPANT_OWNER : OCCUPANT_COMPANION);
        memcpy(record->seat[seat].name, member->shown_name, NAME_SIZE);
        record->seat[seat].outfit = member->seat_file.outfit;
        game->own_seat = is_own ? seat : game->own_seat;
        game->attempts_at_timeout[seat] = NOT_TIMED_OUT;
    }
    for (int number = 0; number < start->bots; number++)
        seat_bot(game, number);
    record_begin_match(record, &game->match);
    begin_arrow(game, 0, clocks.now + LEAD_IN);
    game->catching_up = game->own_seat == NO_SEAT;
    if (game->own_seat == NO_SEAT)
        return;
    take_new_attempts(game, game->own_seat, &own->seat_file, clocks);
    game->arrow = GREATER(arrows_of(game, game->own_seat) - 1, 0);
}

void
live_match_come_back(struct live_match *game, struct clocks clocks)
{
    game->catching_up = true;
    game->came_back_at = clocks.unix_time;
    if (game->own_seat != NO_SEAT)
        game->prompt_from = game->record.seat[game->own_seat].attempts;
    begin_arrow(game, game->arrow, clocks.now);
}

nanos
live_match_time_is_up_at(const struct live_match *game, int seat)
{
    const struct tally *tally = &game->match.tally[seat];
    nanos at = game->arrow_began + ARROW_CLOCK;

    if (game->stalled_arrow[seat] == game->arrow + 1)
        at += THROW_AGAIN_CLOCK;
    for (int i = 0; i < tally->attempts; i++)
        if (tally->outcomes[i].arrow == game->arrow &&
            !feat_spends_arrow(tally->outcomes[i].feat))
            at += THROW_AGAIN_CLOCK;
    return at;
}

bool
live_match_awaits_own_throw(const struct live_match *game, nanos now)
{
    return game->own_seat != NO_SEAT && game->arrow < ARROWS &&
           arrows_of(game, game->own_seat) == game->arrow &&
           now >= game->arrow_began;
}

static void
add_own(struct live_match *game, struct presence *own, struct attempt attempt,
        struct clocks clocks)
{
    add_attempt(game, game->own_seat, attempt, clocks);
    own->seat_file.attempt[own->seat_file.attempts++] = attempt;
    if (attempt.passed || game->catching_up ||
        clocks.now - game->arrow_began > PROMPT_TIME)
        game->prompt_from = own->seat_file.attempts;
}

void
live_match_throw(struct live_match *game, struct presence *own,
                 struct attempt attempt, struct clocks clocks)
{
    if (!live_match_awaits_own_throw(game, clocks.now))
        return;
    own->seat_file.away = false;
    add_own(game, own, attempt, clocks);
    game->catching_up = false;
    presence_write(own, clocks.unix_time);
}

/* Whether a player is still on their way to our arrow. Their clock may have
 * begun later, as when they waited for someone whom we took to be gone. */
static bool
is_just_behind(const struct live_match *game, int seat)
{
    return game->shown_arrow[seat] <= game->arrow &&
           arrows_of(game, seat) > 0 &&
           arrows_of(game, seat) >= game->arrow - MOST_ARROWS_BEHIND;
}

/* Reads the others' progress and decides whom to wait for. A player who has run
 * out of time is not waited for until they throw again. */
static void
follow_others(struct live_match *game, const struct roster *roster,
              struct clocks clocks)
{
    for (int seat = 0; seat < game->start.people; seat++) {
        const struct member *member = start_member(&game->start, roster, seat);
        const int *attempts = &game->record.seat[seat].attempts;

        if (seat == game->own_seat)
            continue;

        int64_t progress = *attempts + game->shown_arrow[seat];

        if (member != NULL) {
            take_new_attempts(game, seat, &member->seat_file, clocks);
            game->shown_arrow[seat] =
                GREATER(game->shown_arrow[seat], member->seat_file.arrow);
        }
        if (*attempts + game->shown_arrow[seat] > progress)
            game->last_progress = clocks.now;

        bool is_late =
            arrows_of(game, seat) <= game->arrow &&
            clocks.now >= live_match_time_is_up_at(game, seat) + GRACE;

        if (is_late && !is_just_behind(game, seat))
            game->attempts_at_timeout[seat] = *attempts;
        game->waited_for[seat] =
            member != NULL && member_is_here(member, clocks.unix_time) &&
            !member->seat_file.away && !game->is_invalid[seat] && !is_late &&
            game->attempts_at_timeout[seat] != *attempts;
    }
}

/* How many arrows the slowest other player has thrown, leaving out those who
 * have gone. It is 0 if there is no such player. */
static int
others_arrows(const struct live_match *game)
{
    int least = ARROWS + 1;

    for (int seat = 0; seat < game->start.people; seat++)
        if (seat != game->own_seat &&
            (game->waited_for[seat] || arrows_of(game, seat) == ARROWS))
            least = LESSER(least, arrows_of(game, seat));
    return least > ARROWS ? 0 : least;
}

static void
move_on_to(struct live_match *game, int arrow, struct presence *own,
           struct clocks clocks)
{
    while (game->own_seat != NO_SEAT && arrows_of(game, game->own_seat) < arrow)
        add_own(game, own, pass, clocks);
    begin_arrow(game, arrow, clocks.now);
}

/* A computer player throws after a short pause, as a person would. */
static void
play_bots(struct live_match *game, struct clocks clocks)
{
    for (int seat = game->start.people; seat < game->record.seats; seat++) {
        const struct attempt *plan = game->bot_plans[seat].attempt;
        struct rng delays = {(uint64_t)(seat * ARROWS + game->arrow)};
        nanos delay = MILLISECONDS(rng_between(&delays, 1200, 3200));
        int due = game->arrow + (clocks.now >= game->arrow_began + delay);

        game->waited_for[seat] = true;
        while (arrows_of(game, seat) < LESSER(due, ARROWS))
            add_attempt(game, seat, plan[game->record.seat[seat].attempts],
                        clocks);
    }
}

/* Whether we still wait for a throw. If no person has thrown, we wait until
 * time is up, so that computer players alone cannot race through the match. */
static bool
is_waiting(const struct live_match *game, nanos now)
{
    bool somebody_threw = false;

    for (int seat = 0; seat < game->record.seats; seat++) {
        bool threw = arrows_of(game, seat) > game->arrow;

        if (game->waited_for[seat] && !threw)
            return true;
        somebody_threw |= threw && seat < game->start.people;
    }
    return !somebody_threw && now < game->arrow_began + ARROW_CLOCK;
}

void
live_match_follow(struct live_match *game, const struct roster *roster,
                  struct presence *own, bool charging, struct clocks clocks)
{
    int seat = game->own_seat;

    follow_others(game, roster, clocks);
    if (game->catching_up && others_arrows(game) - 1 > game->arrow)
        move_on_to(game, others_arrows(game) - 1, own, clocks);
    if (live_match_awaits_own_throw(game, clocks.now) &&
        clocks.now >= live_match_time_is_up_at(game, seat) +
                          (charging ? CHARGE_GRACE : 0)) {
        own->seat_file.away = true;
        add_own(game, own, pass, clocks);
    }
    if (seat != NO_SEAT)
        game->waited_for[seat] = !own->seat_file.away;
    play_bots(game, clocks);
    if (game->arrow == ARROWS || is_waiting(game, clocks.now))
        game->moves_on_at = NEVER;
    else if (game->moves_on_at == NEVER)
        game->moves_on_at = clocks.now + LINGER;
    else if (clocks.now >= game->moves_on_at)
        move_on_to(game, game->arrow + 1, own, clocks);
}

bool
live_match_has_stragglers(const struct live_match *game,
                          const struct roster *roster, struct clocks clocks)
{
    for (int seat = 0; seat < game->start.people; seat++)
        if (member_is_here(start_member(&game->start, roster, seat),
                           clocks.unix_time) &&
            !game->is_invalid[seat] && arrows_of(game, seat) < ARROWS &&
            is_just_behind(game, seat))
            return clocks.now - game->last_progress <
                   ARROW_CLOCK + THROW_AGAIN_CLOCK + GRACE + LINGER;
    return false;
}

bool
live_match_disputes(const struct live_match *game, const struct ending *ending,
                    nanos now)
{
    int seat = game->own_seat;

    /* The writer must have seen any attempt that we saw long before. */
    for (int i = 0; i < game->start.people; i++)
        if (ending->attempts[i] < game->record.seat[i].attempts &&
            game->seen_at[i][ending->attempts[i]] <
                ending->written_at - PATIENCE_SECONDS)
            return true;
    /* Otherwise, we object only if we were here and throwing promptly. */
    if (seat == NO_SEAT ||
        ending->written_at < game->came_back_at + PATIENCE_SECONDS)
        return false;
    if (game->arrow < ARROWS - 1 - MOST_ARROWS_BEHIND)
        return true;
    if (game->catching_up || ending->attempts[seat] < game->prompt_from)
        return false;
    return ending->attempts[seat] < game->record.seat[seat].attempts ||
           (live_match_awaits_own_throw(game, now) && game->waited_for[seat] &&
            now - game->arrow_began < PROMPT_TIME);
}

struct ending
live_match_seen(const struct live_match *game)
{
    struct ending seen = {0};

    for (int seat = 0; seat < game->start.people; seat++)
        seen.attempts[seat] = game->record.seat[seat].attempts;
    return seen;
}

/* How many of a person's arrows the ending counts. */
static int
arrows_counted(const struct live_match *game, const struct ending *ending,
               int seat)
{
    const struct tally *tally = &game->match.tally[seat];
    int arrows = 0;

    for (int i = 0; i < LESSER(tally->attempts, ending->attempts[seat]); i++)
        arrows += feat_spends_arrow(tally->outcomes[i].feat);
    return arrows;
}

bool
live_match_is_whole(const struct live_match *game, const struct ending *ending)
{
    for (int seat = 0; seat < game->start.people; seat++)
        if (arrows_counted(game, ending, seat) < ARROWS)
            return false;
    return true;
}

struct record
live_match_result(const struct live_match *game, const struct ending *ending)
{
    struct record result = game->record;

    for (int i = 0; i < game->start.people; i++) {
        struct seat *seat = &result.seat[i];

        seat->attempts = LESSER(seat->attempts, ending->attempts[i]);
        for (int arrow = arrows_counted(game, ending, i); arrow < ARROWS;
             arrow++)
            seat->attempt[seat->attempts++] = pass;
        result.untimed |= seat->untimed && seat->occupant == OCCUPANT_OWNER;
    }
    for (int i = game->start.people; i < result.seats; i++) {
        result.seat[i] = game->bot_plans[i];
        result.seat[i].occupant = game->record.seat[i].occupant;
    }
    return result;
}
