/* A stage of the Journey being played. */
#include "base/translate.h"
#include "hud/instructions.h"
#include "hud/stage_hud.h"
#include "widgets/hud.h"
#include "widgets/keys.h"

#define AGAIN_KEY 'r'

struct stage_page {
    struct match_driver play;
    bool may_start_again; /* a first pass or a first try has to be played out */
};

static int
stage_of(const struct stage_page *page)
{
    return (int)page->play.game.record.seed;
}

/* An arrow that has left the hand counts, so it is saved before it is seen. */
static void
launched(struct driver *driver)
{
    match_driver_launched(driver);
    if (!driver->turn.scripted)
        match_driver_save((struct match_driver *)driver);
}

static void
given_back(struct driver *driver)
{
    struct match_driver *play = (struct match_driver *)driver;

    if (match_driver_take_back(play))
        match_driver_save(play);
}

static void
open_stage(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {
        launched, given_back, match_driver_score, match_driver_go_on};
    struct stage_page *page = (struct stage_page *)screen;
    struct ui *ui = screen->ui;
    struct saved_game *game = &page->play.game, first;

    *game = route->game != NULL
                ? *route->game
                : storage_resume_stage(&ui->storage, route->stage,
                                       ui->clock.unix_time);
    if (game->record.seats == 1 && game->record.seat[0].attempts == 0 &&
        journey_has_rival(stage_of(page)))
        record_add_rival(&game->record);
    page->may_start_again =
        game->record.answers != 0
            ? game->record.is_practice
            : stages_find(&ui->storage.home, stage_of(page), RUN_FIRST, &first);
    match_driver_open(&page->play, &hooks, false);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct stage_page *page = (struct stage_page *)screen;
    uint64_t challenge = page->play.game.record.answers;
    bool is_charging = turn_is_charging(&page->play.driver.turn);

    if (event->type == EVENT_KEY && event->key == AGAIN_KEY && !event->repeat &&
        page->may_start_again) {
        match_driver_start_over(&page->play);
        match_driver_save(&page->play);
    } else if (key_action(event) == ACTION_BACK && !is_charging) {
        ui_go(screen->ui,
              (struct route){challenge != 0 ? SCREEN_CHALLENGE : SCREEN_JOURNEY,
                             .stage = stage_of(page), .challenge = challenge});
    } else {
        driver_handle(screen, event);
    }
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct stage_page *page = (const struct stage_page *)screen;
    nanos stamp = stage_hud_draw(&page->play, canvas);

    /* The stage is named until the first charge, if the sky has room. */
    if (canvas_is_tall(canvas) &&
        page->play.game.record.seat[0].attempts == 0 &&
        turn_is_idle(&page->play.driver.turn))
        hud_label(canvas, stage_heading(stage_of(page)).text);
    return stamp;
}

const struct screen_type stage_screen = {
    .size = sizeof(struct stage_page),
    .open = open_stage,
    .handle = handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .draw = draw,
    .explain = turn_help,
    .throws = true,
    .keys = {{N_("Esc"),
              {N_("go to the map; the stage is kept as it stands"),
               N_("go to the map")}},
             {"r",
              {N_("start again, if you have finished it before"),
               N_("start again")}}},
    .note = N_("Throw until one lands as you called, and walk on. Every arrow "
               "counts 1, but a hit by the fine way earns its arrow back. "
               "After eight misses you walk on, and the station counts 10."),
};
