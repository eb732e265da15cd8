/* `classic`: endless throws, with the pot moving on after each hit. */
#include "base/translate.h"
#include "home/progress.h"
#include "play/turn_draw.h"
#include "play/turn_help.h"
#include "rules/classic.h"
#include "ui/ui.h"
#include "widgets/hud.h"

struct classic {
    struct screen screen;
    int pot_x;
    bool pot_held;
    int hits, throws, run;
    bool run_is_untimed;
    int best_run; /* ever; none is kept for a pot that stays put */
    struct turn turn;
};

static void
begin_turn(struct classic *classic)
{
    struct field field = field_with_pot(classic->pot_x);

    turn_begin(&classic->turn, 0, &field);
}

/* Timed and untimed runs are kept apart. */
static void
begin_run(struct classic *classic)
{
    classic->run = 0;
    classic->run_is_untimed = classic->turn.untimed;
    if (!classic->pot_held)
        classic->best_run = progress_best_run(&classic->screen.ui->storage.home,
                                              classic->turn.untimed);
}

static void
take_event(void *context, enum turn_event news)
{
    struct classic *classic = context;
    struct ui *ui = classic->screen.ui;
    const struct flight *flight = turn_flight(&classic->turn);
    bool moves_on = flight_went_in(flight) && !classic->pot_held;

    if (news == TURN_LANDED) {
        if (classic->run_is_untimed != classic->turn.untimed)
            begin_run(classic);
        classic->throws++;
        classic->hits += flight_went_in(flight);
        classic->run = flight_went_in(flight) ? classic->run + 1 : 0;
        if (!classic->pot_held && classic->run > classic->best_run) {
            classic->best_run = classic->run;
            storage_keep_run(&ui->storage, classic->turn.untimed, classic->run,
                             &ui->notice);
        }

        struct banner banner = banner_for_classic(flight, classic->run);

        if (moves_on)
            banner_hold_longer(&banner);
        turn_show_result(&classic->turn, goal_of(FATE_POT), banner,
                         ui->clock.now);
    } else if (news == TURN_OVER) {
        if (moves_on) {
            classic->pot_x = classic_next_pot(&ui->seeds.rng, classic->pot_x);
            turn_clear(&classic->turn);
        }
        begin_turn(classic);
    }
    turn_tell_ui(&classic->turn, news, ui);
}

static void
open_classic(struct screen *screen, const struct route *route)
{
    struct classic *classic = (struct classic *)screen;

    classic->pot_held = route->pot_x != MOVING_POT;
    classic->pot_x = classic->pot_held ? route->pot_x : CLASSIC_FIRST_POT;
    turn_init(&classic->turn, &classic_meter,
              preferences_untimed(&screen->ui->preferences),
              screen->ui->clock.now);
    begin_run(classic);
    classic->turn.stage.scenery = &garden_scenery;
    classic->turn.stage.mood = MOOD_WATCHING;
    begin_turn(classic);
}

static void
handle(struct screen *screen, const struct event *event)
{
    struct classic *classic = (struct classic *)screen;
    const struct ui *ui = screen->ui;

    take_event(classic, turn_handle(&classic->turn, event, &ui->canvas.viewport,
                                    ui->clock.now));
}

static nanos
deadline(const struct screen *screen)
{
    return turn_deadline(&((const struct classic *)screen)->turn,
                         screen->ui->clock.now);
}

static void
advance(struct screen *screen, const struct link_status *link_status)
{
    turn_run(&((struct classic *)screen)->turn, screen->ui, link_status,
             take_event, screen);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas,
     struct backdrop *backdrop)
{
    const struct classic *classic = (const struct classic *)screen;
    nanos stamp = turn_draw(&classic->turn, &(struct turn_trimmings){0}, canvas,
                            backdrop);
    struct reading readings[2];
    int count = 0;

    hud_score(canvas, _("Hits"),
              sentence("%d/%d", classic->hits, classic->throws).text, 0, false);
    if (classic->run > 1)
        readings[count++] =
            (struct reading){_("Run"), sentence("%d", classic->run)};
    if (classic->best_run > 1)
        readings[count++] =
            (struct reading){_("Best"), sentence("%d", classic->best_run)};
    hud_readings(canvas, 0, readings, count);
    return stamp;
}

static void
explain(const struct screen *screen, struct help *help)
{
    turn_help(help, &((const struct classic *)screen)->turn, false);
}

const struct screen_type classic_screen = {
    .size = sizeof(struct classic),
    .open = open_classic,
    .handle = handle,
    .deadline = deadline,
    .advance = advance,
    .draw = draw,
    .explain = explain,
    .throws = true,
};
