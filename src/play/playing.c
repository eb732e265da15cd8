#include "play/playing.h"

#include <stdlib.h>

#include "rules/seats.h"
#include "scenery/twists.h"
#include "scenery/venues.h"
#include "ui/ui.h"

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

        coach_say(&turn->last[seat].coaching,
                  playing->record->mode == MODE_TRIAL
                      ? ""
                      : round_advice(match, round));
        for (int arrow = round * match->round_arrows; arrow < tally->arrows;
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
    return own->arrows == match->arrows - 1 &&
           (close || own->hits == ARROWS - 1 || match->seats == 1);
}

static enum occupant
look_of_seat(const struct record *record, int seat)
{
    return record->mode == MODE_TRIAL && seat > 0 ? record->trial.rival.look
                                                  : record->seat[seat].occupant;
}

/* For a replay that has skipped to its result. */
static void
show_end_of_trial(struct playing *playing)
{
    const struct tally *own = &playing->match.tally[0];
    struct turn *turn = &playing->turn;

    playing->hud = match_hud_for(&playing->match);
    playing->hud.seat = 0;
    playing->hud.arrow = GREATER(own->arrows - 1, 0);
    enter_round(playing, 0);
    turn_begin(turn, 0, &playing->record->trial.scene.field);
    turn->stage.thrower = OCCUPANT_OWNER;
    turn->stage.taken = tally_threaded(own);
}

static void
skip_passes(struct playing *playing)
{
    const struct attempt *next;

    while ((next = record_next_attempt(playing->record, &playing->match)) !=
               NULL &&
           next->passed)
        match_play(&playing->match, *next);
}

static void
begin_turn(struct playing *playing, nanos now)
{
    const struct record *record = playing->record;
    const struct match *match = &playing->match;
    struct turn *turn = &playing->turn;

    skip_passes(playing);

    enum source source =
        seat_source(record, match_turn(match), playing->watching);
    const struct attempt *stored = record_next_attempt(record, match);

    playing->ended =
        match_is_over(match) || (source == SOURCE_RECORD && stored == NULL);
    if (playing->ended) {
        if (turn->stage.scenery == NULL && record->mode == MODE_TRIAL)
            show_end_of_trial(playing);
        /* The rival throws last, but the winner has the last cheer. */
        if (record->mode == MODE_TRIAL && match->seats > 1 &&
            match_is_over(match) && match_winner(match) != NO_SEAT)
            turn_show_winner(turn, look_of_seat(record, match_winner(match)),
                             now);
        return;
    }

    struct match_hud before = playing->hud, hud = match_hud_for(match);
    bool again = hud.arrow == before.arrow && hud.seat == before.seat;
    int round = hud.arrow / match->round_arrows;

    playing->hud = hud;
    if (turn->stage.scenery == NULL ||
        round != before.arrow / match->round_arrows)
        enter_round(playing, round);
    turn_begin(turn, hud.seat, match_field(match));
    turn->stage.thrower = look_of_seat(record, hud.seat);
    turn->stage.taken = tally_threaded(&match->tally[0]);
    turn->deciding =
        is_deciding(match) && (record->mode != MODE_TRIAL || match->seats > 1);
    if (source == SOURCE_RECORD)
        turn_script(turn, *stored, now);
    else if (source == SOURCE_MODEL)
        turn_script(turn, seat_model_attempt(record, match), now);
    turn_call(turn, turn->scripted || again ||
                            (record->mode == MODE_TRIAL && match->seats == 1)
                        ? turn->attempt.call
                        : CALL_MOUTH);
}

static void
score(struct playing *playing, nanos now)
{
    struct match *match = &playing->match;
    struct turn *turn = &playing->turn;
    const struct flight *flight = turn_flight(turn);
    int seals = match_seals(match);
    struct outcome outcome = match_score(match, turn->attempt, flight);
    struct banner banner =
        playing_counts_points(playing)
            ? banner_for_match(flight, &outcome,
                               tally_run(&match->tally[turn->seat]))
            : banner_for_trial(flight, &outcome, seals, match_seals(match));

    turn->stage.taken = tally_threaded(&match->tally[0]);
    /* A last arrow that cannot save the match is nothing to cheer. */
    if (match_is_over(match) && match_place(match, turn->seat) > 1)
        banner.reward = LESSER(banner.reward, REWARD_SMALL);
    if (match_arrow(match) / match->round_arrows !=
            outcome.arrow / match->round_arrows ||
        (match_turn(match) != turn->seat && !turn->scripted &&
         seat_is_person(playing->record, match_turn(match))))
        banner_hold_longer(&banner);
    turn_show_result(turn,
                     turn->seat == 0
                         ? goal_of_next_arrow(match, turn->attempt.call)
                         : goal_of(call_goal(turn->attempt.call)),
                     banner, now);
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
    turn_init(&playing->turn, &record->rules->meter, untimed, now);
    playing->turn.guided = true;
    playing->turn.stage.mood = MOOD_WATCHING;
    begin_turn(playing, now);
}

void
playing_take_event(struct playing *playing, enum turn_event news, nanos now)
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

    for (const struct tally *tally = playing->match.tally;
         tally < playing->match.tally + playing->match.seats; tally++)
        for (int i = 0; i < tally->attempts; i++)
            scored += !tally->outcomes[i].attempt.passed;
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
         i += !next->passed)
        match_play(&playing->match, *next);
    turn_abandon(&playing->turn, now);
    playing->turn.stage.scenery = NULL;
    begin_turn(playing, now);
}

void
playing_begin_again(struct playing *playing, nanos now)
{
    record_begin_match(playing->record, &playing->match);
    turn_abandon(&playing->turn, now);
    begin_turn(playing, now);
}

void
playing_handle(struct playing *playing, const struct event *event,
               const struct ui *ui,
               void (*take_event)(void *context, enum turn_event news),
               void *context)
{
    struct turn *turn = &playing->turn;

    if (turn_handle_call(turn, event, &ui->canvas))
        return;

    enum turn_event news =
        turn_handle(turn, event, &ui->canvas.viewport, ui->clock.now);

    take_event(context, news);
    while (news != TURN_NOTHING && turn->scripted && !playing->ended)
        take_event(context, turn_skip(turn, ui->clock.now));
}

bool
playing_counts_points(const struct playing *playing)
{
    bool counts =
        playing->record->mode != MODE_TRIAL || playing->match.seats > 1;

    for (int seal = 0; seal < SEALS; seal++)
        counts |= playing->match.seals[seal].kind == SEAL_POINTS;
    return counts;
}
