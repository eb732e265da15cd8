#include "play/match_driver.h"

#include <stdlib.h>

#include "base/translate.h"
#include "rules/seal_goal.h"
#include "rules/seats.h"
#include "scenery/players.h"
#include "scenery/twists.h"
#include "ui/challenges.h"

static bool
is_trial(const struct match *match)
{
    return match->seals[0].kind != SEAL_NONE;
}

bool
match_driver_rival_speaks(const struct match_driver *play, int round,
                          enum rival_line *line)
{
    *line = round == 0 ? LINE_GREETING : LINE_HALFWAY;
    /* In a low window, a line of speech would hide the pot. */
    return canvas_is_tall(&play->driver.screen.ui->canvas) &&
           character_is_rival(record_character(&play->game.record, 1)) &&
           (round == 0 || round == STATIONS_A_STAGE / 2);
}

static struct sentence
opening_remark(const struct match_driver *play, int round)
{
    const struct record *record = &play->game.record;
    enum rival_line line;

    if (match_driver_rival_speaks(play, round, &line))
        return sentence(_("%s: \"%s\""), player_name(record, 1).text,
                        rival_line(record_character(record, 1), line));
    return is_trial(&play->match) ? (struct sentence){""}
                                  : round_advice(&play->match, round);
}

/* Clears the tableau for a round, and restores the arrows thrown in it. */
static void
enter_round(struct match_driver *play, int round)
{
    const struct match *match = &play->match;
    struct turn *turn = &play->driver.turn;

    play->has_entered_round = true;
    turn_clear(turn);
    for (int seat = 0; seat < match->seats; seat++) {
        const struct tally *tally = &match->tally[seat];

        turn_say(turn, seat, opening_remark(play, round).text);
        for (const struct outcome *thrown = tally->outcomes;
             thrown < tally->outcomes + tally->attempts; thrown++)
            if (thrown->arrow >= round * match->round_arrows &&
                feat_leaves_arrow(thrown->feat))
                turn_recall(turn, seat, thrown->attempt,
                            &match->layout.fields[thrown->arrow]);
    }
}

/* Whether this is a last arrow that can make a perfect pot or take the lead. */
static bool
is_deciding(const struct match *match)
{
    const struct tally *own = &match->tally[match_turn(match)];
    bool close = match->seats == 1 && !is_trial(match);

    for (const struct tally *other = match->tally;
         other < match->tally + match->seats; other++)
        close |= other != own &&
                 abs(other->score - own->score) <=
                     match_points_on_offer(match, match_turn(match), CALL_FINE);
    return own->arrows == match->arrows - 1 &&
           (close || own->hits == ARROWS - 1);
}

static enum occupant
look_of_seat(const struct match_driver *play, int seat)
{
    const struct record *record = &play->game.record;

    /* A rival or the master has a ghost's seat, but must look solid. */
    if (record_character(record, seat) != NO_CHARACTER)
        return OCCUPANT_MASTER;
    return is_trial(&play->match) && seat > 0 ? record->trial.rival.look
                                              : record->seat[seat].occupant;
}

/* Only a trial asks for each ring once, so only there does one stay lit. */
static void
light_rings(struct match_driver *play)
{
    if (is_trial(&play->match))
        turn_light_rings(&play->driver.turn, play->match.tally[0].threaded);
}

static void
show_turn(struct match_driver *play, int seat, int arrow,
          const struct attempt *script)
{
    const struct match *match = &play->match;
    struct turn *turn = &play->driver.turn;
    int round = arrow / match->round_arrows;
    bool keeps_call = (arrow == play->arrow && seat == turn->seat) ||
                      (is_trial(match) && match->seats == 1);

    if (!play->has_entered_round || round != play->arrow / match->round_arrows)
        enter_round(play, round);
    play->arrow = arrow;
    for (int call = 0; call < CALLS; call++)
        play->offers[call] =
            match_points_on_offer(match, seat, (enum call)call);
    light_rings(play);
    driver_begin(&play->driver,
                 (struct turn_plan){
                     seat, look_of_seat(play, seat),
                     play->view != NULL ? *play->view
                                        : view_of_round(&match->layout, round),
                     &match->layout.fields[arrow], script, .takes_calls = true,
                     .marks_fine_way = match->rules->has_fine_ways,
                     .call = keeps_call ? turn->attempt.call : CALL_PLAIN,
                     .is_deciding = is_deciding(match),
                     .costume = player_costume(&play->game.record, seat),
                     .attire = attire_of_record(&play->game.record, seat)});
}

/* A trial has no card, so it needs a tableau even if a replay skips it all. */
static void
show_end_of_trial(struct match_driver *play)
{
    const struct match *match = &play->match;

    if (!play->has_entered_round)
        show_turn(play, 0, GREATER(match->tally[0].arrows - 1, 0), NULL);
    if (match->seats > 1 && match_is_over(match) &&
        match_winner(match) != NO_SEAT)
        turn_show_winner(
            &play->driver.turn, look_of_seat(play, match_winner(match)),
            player_costume(&play->game.record, match_winner(match)),
            match_winner(match), driver_now(&play->driver));
}

void
match_driver_begin_next(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;
    const struct record *record = &play->game.record;
    struct match *match = &play->match;
    const struct attempt *stored;
    struct attempt modelled;

    while ((stored = record_next_attempt(record, match)) != NULL &&
           stored->passed)
        match_play(match, *stored);

    enum source source = seat_source(record, match_turn(match), play->watching);

    play->ended =
        match_is_over(match) || (source == SOURCE_RECORD && stored == NULL);
    if (play->ended && is_trial(match))
        show_end_of_trial(play);
    if (play->ended)
        return;
    if (source == SOURCE_MODEL)
        modelled = seat_model_attempt(record, match);
    show_turn(play, match_turn(match), match_arrow(match),
              source == SOURCE_MODEL    ? &modelled
              : source == SOURCE_RECORD ? stored
                                        : NULL);
}

struct route
match_driver_card(const struct match_driver *play)
{
    bool has_medal = modes[play->game.record.mode].card == CARD_MEDAL;

    return (struct route){has_medal ? SCREEN_STAGE_CARD : SCREEN_CARD,
                          .game = &play->game, .watching = play->watching};
}

void
match_driver_go_on(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;

    match_driver_begin_next(driver);
    if (!play->ended)
        return;
    if (play->game.record.answers != 0)
        challenges_end_try(driver->screen.ui, &play->game.record);
    else
        ui_go(driver->screen.ui, match_driver_card(play));
}

void
match_driver_launched(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;
    const struct turn *turn = &driver->turn;

    play->game.record.untimed |= turn->untimed && !turn->scripted;
    record_add_attempt(&play->game.record, &play->match, turn->attempt);
}

bool
match_driver_save(struct match_driver *play)
{
    struct ui *ui = play->driver.screen.ui;
    const struct record *record = &play->game.record;
    struct match after;

    record_replay(record, &after);
    if (record->answers == 0 || !record->is_practice) {
        storage_save_game(&ui->storage, &play->game, match_is_over(&after),
                          &ui->notice);
        exchange_note_save(&ui->exchange, record, match_is_over(&after));
    }
    return match_is_over(&after);
}

bool
match_driver_take_back(struct match_driver *play)
{
    bool was_written =
        record_next_attempt(&play->game.record, &play->match) != NULL;

    record_take_back(&play->game.record, &play->match);
    return was_written;
}

void
match_driver_given_back(struct driver *driver)
{
    match_driver_take_back((struct match_driver *)driver);
}

struct turn_result
match_driver_score(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;
    struct match *match = &play->match;
    struct turn *turn = &driver->turn;
    const struct flight *flight = turn_flight(turn);
    int seals = match_seals(match);
    struct outcome outcome = match_score(match, turn->attempt, flight);
    struct banner banner =
        match->is_stage ? banner_for_stage(flight, &outcome)
        : match_driver_shows_points(play)
            ? banner_for_match(flight, &outcome,
                               tally_run(&match->tally[turn->seat]))
            : banner_for_trial(flight, &outcome, seals, match_seals(match));

    light_rings(play);
    /* A last arrow that cannot save the match is nothing to cheer. */
    if (match_is_over(match) && match_place(match, turn->seat) > 1)
        banner.reward = LESSER(banner.reward, REWARD_SMALL);
    /* The verdict must be read before the scene or the person changes. */
    if (match_arrow(match) / match->round_arrows !=
            outcome.arrow / match->round_arrows ||
        (match_turn(match) != turn->seat && !turn->scripted &&
         seat_is_person(&play->game.record, match_turn(match))))
        banner_hold_longer(&banner);
    return (struct turn_result){
        banner, is_trial(match) && turn->seat == 0
                    ? goal_of_next_arrow(match, turn->attempt.call)
                    : turn_goal(turn)};
}

static void
dress_owner(struct match_driver *play)
{
    if (!play->watching && !match_is_over(&play->match))
        play->game.record.seat[0].outfit = ui_outfit(play->driver.screen.ui);
}

void
match_driver_open(struct match_driver *play, const struct driver_hooks *hooks,
                  bool watching)
{
    const struct record *record = &play->game.record;

    play->watching = watching;
    if (watching)
        record_begin_match(record, &play->match);
    else
        record_replay(record, &play->match);
    dress_owner(play);
    driver_open(&play->driver, hooks, &record->rules->meter,
                watching ? DRIVER_WATCHING : DRIVER_GUIDED);
    hooks->begin_next(&play->driver);
}

int
match_driver_attempt(const struct match_driver *play)
{
    int scored = 0;

    for (const struct tally *tally = play->match.tally;
         tally < play->match.tally + play->match.seats; tally++)
        for (int i = 0; i < tally->attempts; i++)
            scored += !tally->outcomes[i].attempt.passed;
    return scored - (play->driver.turn.animation.phase == PHASE_RESULT);
}

void
match_driver_seek(struct match_driver *play, int attempt)
{
    const struct record *record = &play->game.record;
    const struct attempt *next;

    record_begin_match(record, &play->match);
    for (int i = 0; i < attempt &&
                    (next = record_next_attempt(record, &play->match)) != NULL;
         i += !next->passed)
        match_play(&play->match, *next);
    driver_abandon(&play->driver);
    play->has_entered_round = false;
    play->driver.hooks->begin_next(&play->driver);
}

void
match_driver_start_over(struct match_driver *play)
{
    play->game.record.seat[0].attempts = 0;
    play->game.record.untimed = false;
    record_set_start(&play->game.record,
                     play->driver.screen.ui->clock.unix_time);
    record_begin_match(&play->game.record, &play->match);
    dress_owner(play);
    driver_abandon(&play->driver);
    play->driver.hooks->begin_next(&play->driver);
}

bool
match_driver_shows_points(const struct match_driver *play)
{
    bool shows = !is_trial(&play->match) || play->match.seats > 1;

    for (int seal = 0; seal < SEALS; seal++)
        shows |= play->match.seals[seal].kind == SEAL_POINTS;
    return shows;
}
