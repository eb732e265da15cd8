#include "throw/playing.h"

#include <stdlib.h>

#include "base/translate.h"
#include "game/seats.h"
#include "scenery/venues.h"

/* Also brings back the arrows of a round that is being resumed. */
static void
enter_round(struct playing *playing, int round)
{
    const struct match *match = &playing->match;
    const struct venue_look *look =
        &venue_looks[match->layout.rounds[round].venue];
    struct turn *turn = &playing->turn;

    turn->stage.scenery = look->scenery;
    turn_clear(turn);
    for (int seat = 0; seat < match->seats; seat++) {
        const struct tally *tally = &match->tally[seat];

        coach_say(&turn->last[seat].coaching, _(look->advice));
        for (int arrow = round * ARROWS_PER_ROUND; arrow < tally->arrows;
             arrow++)
            turn_recall(turn, seat, tally_arrow(tally, arrow)->attempt,
                        &match->layout.fields[arrow]);
    }
}

/* A seat's last arrow, if it can still make a perfect pot or change the lead.
 */
static bool
is_deciding(const struct match *match)
{
    const struct tally *own = &match->tally[match_turn(match)];
    bool close = false;

    for (const struct tally *other = match->tally;
         other < match->tally + match->seats; other++)
        close |= other != own &&
                 abs(other->score - own->score) <= match_offer(match, CALL_EAR);
    return own->arrows == ARROWS - 1 &&
           (close || own->hits == ARROWS - 1 || match->seats == 1);
}

static void
begin_turn(struct playing *playing, nanos now)
{
    const struct record *record = playing->record;
    const struct match *match = &playing->match;
    struct turn *turn = &playing->turn;
    enum source source =
        seat_source(record, match_turn(match), playing->watching);
    const struct attempt *stored = record_next_attempt(record, match);

    playing->ended =
        match_is_over(match) || (source == SOURCE_RECORD && stored == NULL);
    if (playing->ended)
        return;

    struct match_hud before = playing->hud, hud = match_hud_for(match);
    bool again = hud.arrow == before.arrow && hud.seat == before.seat;
    int round = hud.arrow / ARROWS_PER_ROUND;

    playing->hud = hud;
    if (turn->stage.scenery == NULL || round != before.arrow / ARROWS_PER_ROUND)
        enter_round(playing, round);
    turn_begin(turn, hud.seat, match_field(match));
    turn->stage.thrower = record->seat[hud.seat].occupant;
    turn->deciding = is_deciding(match);
    if (source == SOURCE_RECORD)
        turn_script(turn, *stored, now);
    else if (source == SOURCE_MODEL)
        turn_script(turn, seat_model_attempt(record, match), now);
    turn_call(turn, turn->scripted || again ? turn->attempt.call : CALL_MOUTH);
}

static void
score(struct playing *playing, nanos now)
{
    struct match *match = &playing->match;
    struct turn *turn = &playing->turn;
    const struct flight *flight = turn_flight(turn);
    struct outcome outcome = match_score(match, turn->attempt, flight->fate);
    struct banner banner = banner_for_match(
        flight, &outcome, tally_run(&match->tally[turn->seat]));

    if (match_arrow(match) / ARROWS_PER_ROUND !=
            outcome.arrow / ARROWS_PER_ROUND ||
        (match_turn(match) != turn->seat && !turn->scripted &&
         seat_is_person(playing->record, match_turn(match))))
        banner_hold_longer(&banner);
    turn_show_result(turn, call_goal(turn->attempt.call), banner, now);
}

void
playing_begin(struct playing *playing, const struct record *record,
              bool watching, bool untimed, nanos now)
{
    playing->record = record;
    playing->watching = watching;
    if (watching)
        record_begin_match(record, &playing->match);
    else
        record_replay(record, &playing->match);
    turn_init(&playing->turn, &record->rules->meter, untimed);
    playing->turn.guided = true;
    playing->turn.stage.mood = MOOD_WATCHING;
    begin_turn(playing, now);
}

void
playing_take_news(struct playing *playing, enum turn_news news, nanos now)
{
    if (news == TURN_LANDED)
        score(playing, now);
    else if (news == TURN_OVER)
        begin_turn(playing, now);
}

int
playing_attempt(const struct playing *playing)
{
    int scored = 0;

    for (int seat = 0; seat < playing->match.seats; seat++)
        scored += playing->match.tally[seat].attempts;
    return scored - (playing->turn.animation.phase == PHASE_RESULT);
}

void
playing_seek(struct playing *playing, int attempt, nanos now)
{
    const struct attempt *next;

    record_begin_match(playing->record, &playing->match);
    for (int i = 0;
         i < attempt &&
         (next = record_next_attempt(playing->record, &playing->match)) != NULL;
         i++)
        match_play(&playing->match, *next);
    playing->turn.stage.scenery = NULL;
    begin_turn(playing, now);
}
