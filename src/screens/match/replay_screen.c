/* Watching a stored game. */
#include "base/translate.h"
#include "play/playing.h"
#include "play/trial_hud.h"
#include "ui/ui.h"
#include "widgets/hud.h"
#include "widgets/keys.h"
#include "widgets/ladder.h"

#define SLOW_PERCENT 25
#define SLOW_KEY 's'

struct replay {
    struct screen screen;
    struct saved_game game;
    bool paused, slow;
    struct playing playing;
};

/* A trial has no card: its result stays on show. */
static void
show_card_if_ended(struct replay *replay)
{
    if (!replay->playing.ended || replay->game.record.mode == MODE_TRIAL)
        return;
    ui_guard_input(replay->screen.ui);
    ui_go(replay->screen.ui,
          (struct route){SCREEN_CARD, .game = &replay->game, .watching = true});
}

static void
open_replay(struct screen *screen, const struct route *route)
{
    struct replay *replay = (struct replay *)screen;
    struct record *record = &replay->game.record;

    replay->game = *route->game;

    char *name = record->seat[record_find_seat(record, OCCUPANT_OWNER)].name;

    /* Whoever threw these may not be the one who watches. */
    if (name[0] == '\0')
        text_append(name, NAME_SIZE, "%s", _("Player"));
    playing_begin(&replay->playing, record, true, false, screen->ui->clock.now);
    show_card_if_ended(replay);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct replay *replay = (struct replay *)screen;
    struct playing *playing = &replay->playing;
    enum action action = key_action(event);
    nanos now = screen->ui->clock.now;

    if (playing->ended) {
        if (event_is_press(event))
            playing_seek(playing, 0, now);
        return;
    }
    if (action == ACTION_CHARGE || action == ACTION_THROW)
        replay->paused = !replay->paused;
    else if (event_is_press(event) && event->key == SLOW_KEY)
        replay->slow = !replay->slow;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        playing_seek(
            playing,
            playing_attempt(playing) + (action == ACTION_LEFT ? -1 : 1), now);
    else if (action == ACTION_BACK)
        playing_seek(playing, MOST_SEATS * MOST_ATTEMPTS, now);
    else if (event_is_press(event))
        playing_take_event(playing, turn_skip(&playing->turn, now), now);
    animation_set_pace(&playing->turn.animation,
                       replay->paused ? 0
                       : replay->slow ? SLOW_PERCENT
                                      : FULL_SPEED,
                       now);
    show_card_if_ended(replay);
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct replay *)screen)->playing.turn,
                         screen->ui->clock.now);
}

static void
take_event(void *context, enum turn_event news)
{
    struct replay *replay = context;

    playing_take_event(&replay->playing, news, replay->screen.ui->clock.now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    struct replay *replay = (struct replay *)screen;

    turn_run(&replay->playing.turn, screen->ui, link_status, take_event,
             replay);
    show_card_if_ended(replay);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct replay *replay = (const struct replay *)screen;
    const struct playing *playing = &replay->playing;

    if (playing->record->mode == MODE_TRIAL)
        trial_hud_draw(playing, NULL, false, screen->ui->ambient_clock.ticks,
                       canvas, backdrop);
    else
        match_hud_draw(&playing->hud, playing->record, &playing->match,
                       &playing->turn, screen->ui->ambient_clock.ticks, canvas,
                       backdrop);
    if (playing->ended) {
        prompt_draw(canvas, (struct phrase){
                                N_("{Enter} watch again   {m} menu   {q} quit"),
                                N_("{Enter} watch again  {m} menu  {q} quit")});
        return 0;
    }
    hud_badge(canvas, playing->record->mode == MODE_BANQUET ? LADDER_COLS : 0,
              2,
              replay->paused ? _("Replay, paused")
              : replay->slow ? _("Replay, slow")
                             : _("Replay"));
    prompt_draw(
        canvas,
        (struct phrase){
            N_("{Space} pause   {s} slow   {Left} arrow before   {Right} "
               "next   {Esc} the end   {q} quit"),
            N_("{Space} pause  {s} slow  {Left} {Right}  {Esc} end")});
    return 0;
}

static void
explain(const struct screen *screen, struct help *help)
{
    static const struct help_line lines[] = {
        {N_("Space"), {N_("pause, or go on"), N_("pause, or go on")}},
        {"s", {N_("slow motion, or full speed"), N_("slow motion")}},
        {N_("Left Right"),
         {N_("go to the arrow before, or the next"),
          N_("an arrow back, or on")}},
        {N_("Esc"), {N_("go to the end, and the result"), N_("go to the end")}},
    };

    (void)screen;
    help_add(help, lines, COUNT(lines));
}

const struct screen_type replay_screen = {
    .size = sizeof(struct replay),
    .open = open_replay,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = explain,
};
