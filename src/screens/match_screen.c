/* A match being played or watched. The daily and a replay differ in how they
 * open. */
#include "base/translate.h"
#include "game/seats.h"
#include "scenery/venues.h"
#include "shell/keys.h"
#include "shell/shell.h"
#include "throw/match_hud.h"
#include "throw/turn_draw.h"

struct playing {
    struct screen screen;
    struct saved_game game;
    /* As the player knows it: the record is ahead while an arrow flies. */
    struct match match;
    bool watching;
    struct match_hud hud;
    struct turn turn;
};

static void
set_call(struct turn *turn, enum call call)
{
    turn->attempt.call = call;
    turn->stage.lit = call == CALL_EAR ? LIT_EARS : LIT_MOUTH;
}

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

static void
begin_turn(struct playing *playing)
{
    struct shell *shell = playing->screen.shell;
    const struct record *record = &playing->game.record;
    const struct match *match = &playing->match;
    struct turn *turn = &playing->turn;
    enum source source =
        seat_source(record, match_turn(match), playing->watching);
    const struct attempt *stored = record_next_attempt(record, match);

    if (match_is_over(match) || (source == SOURCE_RECORD && stored == NULL)) {
        shell_go(shell, (struct route){SCREEN_CARD, .game = &playing->game,
                                       .watching = playing->watching});
        return;
    }

    struct match_hud before = playing->hud, hud = match_hud_for(match);
    bool again = hud.arrow == before.arrow && hud.seat == before.seat;
    int round = hud.arrow / ARROWS_PER_ROUND;

    playing->hud = hud;
    if (turn->stage.scenery == NULL || round != before.arrow / ARROWS_PER_ROUND)
        enter_round(playing, round);
    turn_begin(turn, hud.seat, match_field(match));
    if (source == SOURCE_RECORD)
        turn_script(turn, *stored, shell->clock.now);
    else if (source == SOURCE_MODEL)
        turn_script(turn, seat_model_attempt(record, match), shell->clock.now);
    set_call(turn, turn->scripted || again ? turn->attempt.call : CALL_MOUTH);
}

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
write_down(struct playing *playing)
{
    struct shell *shell = playing->screen.shell;
    struct attempt attempt = playing->turn.attempt;
    struct match ahead = playing->match;

    playing->game.record.untimed |=
        playing->turn.untimed && !playing->turn.scripted;
    record_add_attempt(&playing->game.record, &ahead, attempt);
    match_score(&ahead, attempt, turn_flight(&playing->turn)->fate);
    storage_save(&shell->storage, &playing->game, match_is_over(&ahead),
                 &shell->notice);
}

static void
rub_out(struct playing *playing)
{
    struct shell *shell = playing->screen.shell;

    if (record_next_attempt(&playing->game.record, &playing->match) == NULL)
        return;
    record_take_back(&playing->game.record, &playing->match);
    storage_save(&shell->storage, &playing->game, false, &shell->notice);
}

static void
score(struct playing *playing)
{
    struct turn *turn = &playing->turn;
    const struct flight *flight = turn_flight(turn);
    struct outcome outcome =
        match_score(&playing->match, turn->attempt, flight->fate);
    bool handing_over = playing->match.seats > 1 || playing->watching ||
                        (outcome.arrow + 1) % ARROWS_PER_ROUND == 0;

    turn_show_result(turn, call_goal(turn->attempt.call),
                     banner_for_match(flight, &outcome, handing_over),
                     playing->screen.shell->clock.now);
}

static void
take_news(struct playing *playing, enum turn_news news)
{
    if (news == TURN_LAUNCHED && !playing->watching)
        write_down(playing);
    else if (news == TURN_LANDED)
        score(playing);
    else if (news == TURN_OVER)
        begin_turn(playing);
    else if (news == TURN_GIVEN_BACK)
        rub_out(playing);
    if ((news == TURN_OVER || news == TURN_GIVEN_BACK) &&
        !playing->turn.scripted && !playing->turn.input.charge.running)
        shell_guard_input(playing->screen.shell);
}

static void
start(struct playing *playing)
{
    if (playing->watching)
        record_begin_match(&playing->game.record, &playing->match);
    else
        record_replay(&playing->game.record, &playing->match);
    turn_init(&playing->turn, &playing->match.rules->meter,
              preferences_untimed(&playing->screen.shell->preferences));
    playing->turn.guided = true;
    begin_turn(playing);
}

static void
open_match(struct screen *screen, const struct route *route)
{
    struct playing *playing = (struct playing *)screen;

    if (route->game != NULL) {
        playing->game = *route->game;
    } else {
        playing->game.record = shell_new_record(screen->shell, RANDOM_SEED);
        record_add_seat(&playing->game.record, route->opponent);
    }
    start(playing);
}

/* Starts today's daily, goes on with it, or shows how it went. */
static void
open_daily(struct screen *screen, const struct route *route)
{
    struct playing *playing = (struct playing *)screen;
    struct shell *shell = screen->shell;
    int today = shell_today(shell);

    (void)route;
    if (!storage_find_daily(&shell->storage, today, &playing->game,
                            &shell->notice)) {
        playing->game = (struct saved_game){
            .record = shell_new_record(shell, layout_daily_seed(today))};
        playing->game.record.mode = MODE_DAILY;
    }
    start(playing);
}

static void
open_replay(struct screen *screen, const struct route *route)
{
    ((struct playing *)screen)->watching = true;
    open_match(screen, route);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct playing *playing = (struct playing *)screen;
    const struct shell *shell = screen->shell;
    struct turn *turn = &playing->turn;
    bool may_call =
        turn->animation.phase == PHASE_AIMING && !turn->input.charge.running;
    int button = canvas_button_pressed(&shell->canvas, event);

    if (may_call && key_action(event) == ACTION_SWITCH)
        set_call(turn, turn->attempt.call == CALL_EAR ? CALL_MOUTH : CALL_EAR);
    else if (may_call && button >= 0 && button < CALLS)
        set_call(turn, (enum call)button);
    else
        take_news(playing, turn_handle(turn, event, &shell->canvas.viewport,
                                       shell->clock.now));
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct playing *)screen)->turn,
                         screen->shell->clock.now);
}

static void
advance(struct screen *screen, const struct sight *sight)
{
    struct playing *playing = (struct playing *)screen;
    enum turn_news news;

    while ((news = turn_advance(&playing->turn, screen->shell->clock.now,
                                sight)) != TURN_NOTHING)
        take_news(playing, news);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct playing *playing = (const struct playing *)screen;
    nanos stamp = turn_draw(&playing->turn, canvas, backdrop);

    match_hud_draw(canvas, &playing->hud, &playing->game.record,
                   &playing->match, playing->turn.attempt.call);
    return stamp;
}

#define OPENED_BY(opener)                                                      \
    {                                                                          \
        .size = sizeof(struct playing), .open = (opener), .handle = handle,    \
        .deadline = deadline, .advance = advance, .draw = draw                 \
    }

const struct screen_type match_screen = OPENED_BY(open_match);
const struct screen_type daily_screen = OPENED_BY(open_daily);
const struct screen_type replay_screen = OPENED_BY(open_replay);
