/* `classic`: endless throws, with the pot moving on after each hit. */
#include "base/translate.h"
#include "home/progress.h"
#include "hud/instructions.h"
#include "hud/turn_draw.h"
#include "rules/classic.h"
#include "widgets/hud.h"

struct classic {
    struct driver driver;
    int pot_x;
    bool pot_held; /* the pot stays put, so no best run is kept */
    int hits, throws, run, best_run;
    bool run_is_untimed;
};

/* Timed and untimed runs are kept apart. */
static void
begin_run(struct classic *classic)
{
    classic->run = 0;
    classic->run_is_untimed = classic->driver.turn.untimed;
    if (!classic->pot_held)
        classic->best_run = progress_best_run(
            &classic->driver.screen.ui->storage.home, classic->run_is_untimed);
}

static bool
pot_moves_on(const struct classic *classic)
{
    return classic->run > 0 && !classic->pot_held;
}

static struct turn_result
score(struct driver *driver)
{
    struct classic *classic = (struct classic *)driver;
    struct ui *ui = driver->screen.ui;
    const struct flight *flight = turn_flight(&driver->turn);

    if (classic->run_is_untimed != driver->turn.untimed)
        begin_run(classic);
    classic->throws++;
    classic->hits += flight_went_in(flight);
    classic->run = flight_went_in(flight) ? classic->run + 1 : 0;
    if (!classic->pot_held && classic->run > classic->best_run) {
        classic->best_run = classic->run;
        storage_save(
            &ui->storage,
            &(struct save){SAVE_RUN,
                           .game.record.untimed = classic->run_is_untimed,
                           .number = classic->run},
            &ui->notice);
    }

    struct turn_result result = {.banner =
                                     banner_for_classic(flight, classic->run)};

    if (pot_moves_on(classic))
        banner_hold_longer(&result.banner);
    return result;
}

static void
begin_next(struct driver *driver)
{
    struct classic *classic = (struct classic *)driver;

    if (pot_moves_on(classic)) {
        classic->pot_x =
            classic_next_pot(&driver->screen.ui->seeds.rng, classic->pot_x);
        turn_clear(&driver->turn);
    }

    struct field field = field_with_pot(classic->pot_x);

    driver_begin(driver, (struct turn_plan){0, OCCUPANT_OWNER, practice_view,
                                            .field = &field});
}

static void
open_classic(struct screen *screen, const struct route *route)
{
    static const struct driver_hooks hooks = {.score = score,
                                              .begin_next = begin_next};
    struct classic *classic = (struct classic *)screen;

    classic->pot_held = route->pot_x != MOVING_POT;
    classic->pot_x = classic->pot_held ? route->pot_x : CLASSIC_FIRST_POT;
    driver_open(&classic->driver, &hooks, &classic_meter, DRIVER_UNGUIDED);
    begin_run(classic);
    begin_next(&classic->driver);
}

static nanos
draw(const struct screen *screen, struct canvas *canvas)
{
    const struct classic *classic = (const struct classic *)screen;
    nanos stamp = turn_draw(&classic->driver, (struct turn_extras){0}, canvas);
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

const struct screen_type classic_screen = {
    .size = sizeof(struct classic),
    .open = open_classic,
    .handle = driver_handle,
    .deadline = driver_deadline,
    .advance = driver_advance,
    .draw = draw,
    .explain = turn_help,
    .throws = true,
};
