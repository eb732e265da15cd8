/* Watching a stored game. */
#include "base/translate.h"
#include "hud/match_hud.h"
#include "hud/stage_hud.h"
#include "hud/trial_hud.h"
#include "widgets/keys.h"

#define SLOW_PERCENT 25
#define SLOW_KEY 's'

struct replay {
    struct match_driver play;
    bool paused, slow;
    bool is_of_challenger; /* it follows a try at a challenge */
};

/* A trial has no card: its result stays on show. */
static void
begin_next(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;
    struct ui *ui = driver->screen.ui;
    bool is_of_challenger = ((struct replay *)driver)->is_of_challenger;

    match_driver_begin_next(driver);
    if (!play->ended ||
        (modes[play->game.record.mode].card == CARD_SEALS && !is_of_challenger))
        return;
    ui_guard_input(ui);
    ui_go(ui, is_of_challenger
                  ? (struct route){SCREEN_CHALLENGE,
                                   .challenge = ui->exchange.challenge.hash}
                  : match_driver_card(play));
}

static void
open_replay(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {.score = match_driver_score,
                                              .begin_next = begin_next};
    struct match_driver *play = (struct match_driver *)screen;
    struct record *record = &play->game.record;

    play->game = *route->game;
    ((struct replay *)screen)->is_of_challenger =
        route->then == SCREEN_CHALLENGE;

    char *name = record->seat[record_find_seat(record, OCCUPANT_OWNER)].name;

    /* The thrower is not called "You", since someone else may be watching. */
    if (name[0] == '\0')
        text_append(name, NAME_SIZE, "%s", _("Player"));
    match_driver_open(play, &hooks, true);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct replay *replay = (struct replay *)screen;
    struct match_driver *play = &replay->play;
    enum action action = key_action(event);

    if (play->ended) {
        if (event_is_press(event))
            match_driver_seek(play, 0);
        return;
    }
    if (action == ACTION_CHARGE || action == ACTION_THROW)
        replay->paused = !replay->paused;
    else if (event_is_press(event) && event->key == SLOW_KEY)
        replay->slow = !replay->slow;
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        match_driver_seek(play, match_driver_attempt(play) +
                                    (action == ACTION_LEFT ? -1 : 1));
    else if (action == ACTION_BACK)
        match_driver_seek(play, MOST_SEATS * STAGE_MOST_ATTEMPTS);
    else if (event_is_press(event))
        driver_skip(&play->driver);
    turn_set_pace(&play->driver.turn,
                  replay->paused ? 0
                  : replay->slow ? SLOW_PERCENT
                                 : FULL_SPEED,
                  driver_now(&play->driver));
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct replay *replay = (const struct replay *)screen;
    const struct match_driver *play = &replay->play;

    if (modes[play->game.record.mode].card == CARD_SEALS)
        trial_hud_draw(play, NULL, NULL, canvas);
    else if (modes[play->game.record.mode].card == CARD_MEDAL)
        stage_hud_draw(play, canvas);
    else
        match_hud_draw(play, canvas);
    if (play->ended) {
        prompt_draw(canvas, N_("{Enter} watch again   {m} menu   {q} quit"),
                    N_("{Enter} watch again  {m} menu  {q} quit"));
        return 0;
    }
    hud_label(
        canvas,
        replay->paused ? _("Replay, paused")
        : replay->slow ? _("Replay, slow")
        : replay->is_of_challenger
            ? sentence(_("%s throws"), play->game.record.seat[0].name).text
            : _("Replay"));
    prompt_draw(canvas,
                N_("{Space} pause or play   {s} slow   {Left} back   {Right} "
                   "next   {Esc} the end   {q} quit"),
                N_("{Space} pause  {s} slow  {Left} {Right}  {Esc} end"));
    return 0;
}

const struct screen_type replay_screen = {
    .size = sizeof(struct replay),
    .open = open_replay,
    .handle = handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .draw = draw,
    .keys = {{N_("Space"), {N_("pause, or go on"), N_("pause, or go on")}},
             {"s", {N_("slow motion, or full speed"), N_("slow motion")}},
             {N_("Left Right"),
              {N_("go to the arrow before, or the next"),
               N_("an arrow back, or on")}},
             {N_("Esc"),
              {N_("go to the end, and the result"), N_("go to the end")}}},
};
