/* A match being played or watched. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/model.h"
#include "screens/keeper.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "screens/verdict.h"
#include "screens/words.h"

#define NAMED_MOMENT_STEPS 66
/* Long enough to read a verdict before the scene or the player changes. */
#define HANDOVER_STEPS 54

struct contest {
    struct screen screen;
    struct pitch pitch;
    struct game game;
    /* As the player knows it: the record is ahead while an arrow flies. */
    struct match match;
    bool watched, on_card;
    int arrow;
    int offers[CALLS];
};

static const struct skill *const skills[RIVALS] = {
    [RIVAL_NOVICE] = &novice_skill,
    [RIVAL_SCHOLAR] = &scholar_skill,
    [RIVAL_MASTER] = &master_skill,
};

static void
set_call(struct pitch *pitch, enum call call)
{
    pitch->attempt.call = call;
    pitch->stage.lit = call == CALL_EAR ? LIT_EARS : LIT_MOUTH;
}

/* Also brings back the arrows of a round that is being resumed. */
static void
enter_venue(struct contest *contest)
{
    struct pitch *pitch = &contest->pitch;
    int venue = contest->arrow / ARROWS_PER_ROUND;

    pitch->stage.scenery = settings[venue].scenery;
    pitch_clear(pitch);
    for (int turn = 0; turn < contest->match.players; turn++) {
        const struct player *player = &contest->match.player[turn];
        struct hand *hand = &pitch->hands[turn];

        snprintf(hand->verdict, sizeof hand->verdict, "%s",
                 settings[venue].advice);
        hand->verdict_ink = INK_TEXT;
        for (int arrow = venue * ARROWS_PER_ROUND; arrow < player->arrows;
             arrow++) {
            struct attempt attempt = player_arrow(player, arrow)->attempt;
            struct flight flight = flight_throw(
                attempt.launch, &contest->match.layout.fields[arrow]);

            if (attempt.fumbled)
                continue;
            pitch_leave_arrow(pitch, &flight, turn);
            hand->angle_tenths = attempt.launch.angle_tenths;
            hand->power_hundredths = attempt.launch.power_hundredths;
        }
    }
}

static void
begin_turn(struct contest *contest)
{
    const struct record *record = &contest->game.record;
    const struct match *match = &contest->match;
    const struct attempt *decided = record_next_attempt(record, match);
    struct pitch *pitch = &contest->pitch;
    int turn = match_turn(match), arrow = match->player[turn].arrows;

    if (match_is_over(match) || (contest->watched && decided == NULL)) {
        contest->on_card = true;
        card_open(contest->screen.session, &contest->game, contest->watched);
        return;
    }

    bool same_arrow = arrow == contest->arrow && turn == pitch->stage.player;

    contest->arrow = arrow;
    pitch->stage.player = turn;
    pitch->stage.field = *match_field(match);
    if (pitch->stage.scenery != settings[arrow / ARROWS_PER_ROUND].scenery)
        enter_venue(contest);
    for (int call = 0; call < CALLS; call++)
        contest->offers[call] = match_offer(match, (enum call)call);

    if (decided != NULL)
        pitch_script(pitch, *decided);
    else if (turn > 0 && skills[record->rival] != NULL)
        pitch_script(pitch,
                     model_attempt(skills[record->rival], match,
                                   (uint64_t)(record->seed ^ record->began)));
    set_call(pitch,
             pitch->scripted || same_arrow ? pitch->attempt.call : CALL_MOUTH);
}

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
write_down(struct contest *contest)
{
    struct match ahead = contest->match;

    if (contest->watched)
        return;
    record_play(&contest->game.record, &ahead, contest->pitch.attempt);
    keeper_save(contest->screen.session, &contest->game);
}

static struct moment
moment_for(const struct contest *contest, const struct outcome *outcome)
{
    bool hit = feat_is_hit(outcome->feat);
    bool ear = hit && outcome->attempt.call == CALL_EAR;
    struct title title = (ear ? ear_titles : feat_titles)[outcome->feat];
    struct moment moment = verdict_miss_moment(&contest->pitch.flight);

    if (contest->match.players > 1 || contest->watched ||
        contest->arrow % ARROWS_PER_ROUND == ARROWS_PER_ROUND - 1)
        moment.steps = HANDOVER_STEPS;
    if (outcome->feat == FEAT_MISS)
        return moment;
    moment = (struct moment){
        .steps = outcome->feat == FEAT_FORGIVEN ? 2 * NAMED_MOMENT_STEPS
                                                : NAMED_MOMENT_STEPS,
        .chinese = title.chinese,
        .festive = hit || outcome->feat == FEAT_CAUGHT,
        .arrow_stays = feat_spends_arrow(outcome->feat),
    };
    text_append(moment.english, sizeof moment.english, "%s", title.english);
    if (outcome->points > 0)
        text_append(moment.english, sizeof moment.english, "  +%d",
                    outcome->points);
    return moment;
}

static void
take_news(struct contest *contest, enum pitch_news news)
{
    if (news == PITCH_LAUNCHED) {
        write_down(contest);
    } else if (news == PITCH_LANDED) {
        struct outcome outcome =
            match_play(&contest->match, contest->pitch.attempt);

        pitch_mark(&contest->pitch, moment_for(contest, &outcome));
    } else if (news == PITCH_READY) {
        begin_turn(contest);
    }
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct contest *contest = (struct contest *)screen;
    struct pitch *pitch = &contest->pitch;
    bool may_call =
        pitch->phase == PHASE_AIMING && pitch->charge.grip == GRIP_NONE;
    int button =
        canvas_button_at(&screen->session->canvas, event->col, event->row);
    bool on_button = event->type != EVENT_KEY && button >= 0 && button < CALLS;

    if (may_call && key_action(event) == ACTION_SWITCH)
        set_call(pitch,
                 pitch->attempt.call == CALL_EAR ? CALL_MOUTH : CALL_EAR);
    else if (may_call && on_button && event->type == EVENT_PRESS)
        set_call(pitch, (enum call)button);
    else
        take_news(contest, pitch_handle(pitch, event));
}

static void
advance(struct screen *screen, nanos seen)
{
    struct contest *contest = (struct contest *)screen;
    enum pitch_news news;

    while (!contest->on_card &&
           (news = pitch_advance(&contest->pitch, seen)) != PITCH_NOTHING)
        take_news(contest, news);
}

static nanos
deadline(const struct screen *screen)
{
    return pitch_deadline(&((const struct contest *)screen)->pitch);
}

static void
draw_calls(struct canvas *canvas, const struct contest *contest)
{
    static const char *const names[CALLS] = {"Mouth", "Ear"};
    bool wide = canvas->grid.cols >= HUD_WIDE_COLS;
    int row = wide ? 1 : 2, col = 0;

    if (wide) {
        canvas_clear(canvas, 0, row, 5, 1, INK_BAR);
        col = canvas_text(canvas, 0, row, INK_GOLD, " Tab ");
    }
    for (int call = 0; call < CALLS; call++) {
        char text[32];
        int width = snprintf(text, sizeof text, " %s %-2d ", names[call],
                             contest->offers[call]);

        canvas_clear(canvas, col, row, width, 1, INK_BAR);
        canvas_text(canvas, col, row, INK_LABEL, text);
        canvas_button(canvas, col, row, width, call,
                      call == (int)contest->pitch.attempt.call);
        col += width;
    }
}

static void
draw_readings(struct canvas *canvas, const struct contest *contest)
{
    const struct record *record = &contest->game.record;
    int venue = contest->arrow / ARROWS_PER_ROUND;
    int wind = contest->pitch.stage.field.wind;
    int turn = contest->pitch.stage.player;
    int own = record->rival == RIVAL_HUMAN ? turn : 0;
    struct reading top[] = {{"", ""}, {"Arrow", ""}, {"Score", ""}}, more[2];
    int count = 0;

    snprintf(top[0].value, sizeof top[0].value, "%s",
             record->rival == RIVAL_HUMAN || turn > 0
                 ? player_name(record->rival, turn, false)
                 : venue_plans[venue].name);
    snprintf(top[1].value, sizeof top[1].value, "%d/%d", contest->arrow + 1,
             ARROWS);
    snprintf(top[2].value, sizeof top[2].value, "%d",
             contest->match.player[own].score);
    hud_readings(canvas, 0, top, COUNT(top));

    if (venue_plans[venue].wind.step != 0) {
        more[count].label = "Wind";
        snprintf(more[count++].value, sizeof more[0].value, "%s%d%s",
                 wind < 0 ? "<" : "", abs(wind) / WIND_STEP,
                 wind > 0 ? ">" : "");
    }
    if (contest->match.players > 1) {
        more[count].label = player_name(record->rival, 1 - own, false);
        snprintf(more[count++].value, sizeof more[0].value, "%d",
                 contest->match.player[1 - own].score);
    }
    if (count > 0)
        hud_readings(canvas, 1, more, count);
}

static nanos
draw(struct screen *screen)
{
    const struct contest *contest = (struct contest *)screen;
    nanos stamp = pitch_draw(&contest->pitch);

    draw_calls(&screen->session->canvas, contest);
    draw_readings(&screen->session->canvas, contest);
    return stamp;
}

/* A daily whose last arrow is in the air is finished, and must be posted. */
static void
leave(struct screen *screen)
{
    struct contest *contest = (struct contest *)screen;

    if (contest->watched || contest->on_card ||
        contest->game.record.mode != MODE_DAILY)
        return;
    record_replay(&contest->game.record, &contest->match);
    if (match_is_over(&contest->match))
        keeper_finish_daily(screen->session, &contest->game);
}

static void
open_contest(struct session *session, const struct game *game, bool watched)
{
    static const struct screen_type type = {.handle = handle,
                                            .draw = draw,
                                            .deadline = deadline,
                                            .advance = advance,
                                            .close = leave};
    struct match match;

    if (watched)
        record_begin_match(&game->record, &match);
    else
        record_replay(&game->record, &match);
    if (match_is_over(&match) || (watched && game->record.attempts[0] == 0)) {
        card_open(session, game, watched);
        return;
    }

    struct contest *contest = session_open(session, &type, sizeof *contest);

    if (contest == NULL)
        return;
    contest->game = *game;
    contest->match = match;
    contest->watched = watched;
    pitch_init(&contest->pitch, session, &match_meter);
    contest->pitch.guided = true;
    begin_turn(contest);
}

struct record
contest_record(struct session *session, enum rival rival, int64_t seed)
{
    struct record record = {
        .seed = seed == RANDOM_SEED
                    ? (int64_t)(rng_next(&session->rng) & LARGEST_SEED)
                    : seed,
        .began = session->moment,
        .uid = session->home.uid,
        .rival = rival,
    };

    memcpy(record.guest, session->home.guest, sizeof record.guest);
    return record;
}

void
contest_start(struct session *session, const struct record *record)
{
    open_contest(session, &(struct game){.record = *record}, false);
}

void
contest_resume(struct session *session, const struct game *game)
{
    open_contest(session, game, false);
}

void
contest_watch(struct session *session, const struct record *record)
{
    open_contest(session, &(struct game){.record = *record}, true);
}

void
contest_daily(struct session *session)
{
    int today = session_today(session);
    struct fault damage = {""};
    struct game game;
    struct match match;

    if (!home_find_daily(&session->home, today, &game, &match, &damage)) {
        keeper_tell_damage(session, &damage);
        game =
            (struct game){.record = contest_record(session, RIVAL_NONE,
                                                   layout_daily_seed(today))};
        game.record.mode = MODE_DAILY;
    }
    contest_resume(session, &game);
}
