#include "play/driver.h"

#include "play/turn_input.h"

void
driver_open(struct driver *driver, const struct driver_hooks *hooks,
            const struct meter *meter, enum driver_style style)
{
    driver->hooks = hooks;
    turn_init(&driver->turn, meter,
              style != DRIVER_WATCHING &&
                  preferences_untimed(&driver->screen.ui->preferences),
              style != DRIVER_UNGUIDED, driver_now(driver));
}

void
driver_begin(struct driver *driver, struct turn_plan plan)
{
    turn_begin(&driver->turn, &plan, driver_now(driver));
}

void
driver_abandon(struct driver *driver)
{
    for (int seat = 0; seat < MOST_SEATS; seat++)
        driver->remote[seat].animation.phase = PHASE_AIMING;
    turn_abandon(&driver->turn, driver_now(driver));
}

/* Passes on what concerns the UI: left-over presses, a switch to untimed play,
 * and the bell. */
static void
tell_ui(const struct turn *turn, enum turn_event event, struct ui *ui)
{
    if ((event == TURN_OVER || event == TURN_GIVEN_BACK) && !turn->scripted &&
        !turn_is_charging(turn))
        ui_guard_input(ui);
    if (event == TURN_GIVEN_BACK && turn->input.expects_stray_tap)
        input_guard_hand_over(&ui->input_guard, HANDOVER_MID_THROW,
                              ui->clock.now);
    if (turn->setbacks.showing >= SETBACK_MANY_STALLS)
        ui->preferences.stored.value[SETTING_UNTIMED] = turn->untimed;
    if (event == TURN_LANDED && flight_went_in(turn_flight(turn)) &&
        !turn->scripted)
        ui->bell_is_due =
            preferences_value(&ui->preferences, SETTING_BELL) != 0;
}

static void
take_event(struct driver *driver, enum turn_event event)
{
    const struct driver_hooks *hooks = driver->hooks;

    if (event == TURN_LAUNCHED && hooks->launched != NULL)
        hooks->launched(driver);
    else if (event == TURN_GIVEN_BACK && hooks->given_back != NULL)
        hooks->given_back(driver);
    else if (event == TURN_LANDED)
        turn_show_result(&driver->turn, hooks->score(driver),
                         driver_now(driver));
    else if (event == TURN_OVER && hooks->begin_next != NULL)
        hooks->begin_next(driver);
    tell_ui(&driver->turn, event, driver->screen.ui);
}

void
driver_skip(struct driver *driver)
{
    take_event(driver, turn_skip(&driver->turn, driver_now(driver)));
}

/* One press skips all the way to the player's next turn. */
void
driver_handle(struct screen *screen, const struct event *event)
{
    struct driver *driver = (struct driver *)screen;
    enum turn_event happened = turn_handle(
        &driver->turn, event, &screen->ui->canvas, driver_now(driver));

    take_event(driver, happened);
    while (happened != TURN_NOTHING && driver->turn.scripted)
        driver_skip(driver);
}

/* Remote arrows ask for frames only while the turn itself is still. */
nanos
driver_deadline(const struct screen *screen)
{
    const struct driver *driver = (const struct driver *)screen;
    nanos now = driver_now(driver), due = turn_deadline(&driver->turn, now);

    for (int seat = 0; seat < MOST_SEATS && due > step_time(now, 1); seat++)
        if (remote_arrow_is_flying(&driver->remote[seat]))
            due = step_time(0, steps_between(0, now) + 1);
    return due;
}

void
driver_advance(struct screen *screen, const struct link_status *link)
{
    struct driver *driver = (struct driver *)screen;
    nanos now = driver_now(driver);
    enum turn_event event;

    while ((event = turn_advance(&driver->turn, now, link,
                                 screen->ui->canvas.display.calm)) !=
           TURN_NOTHING)
        take_event(driver, event);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        remote_arrow_advance(&driver->remote[seat], seat, &driver->turn, now);
}
