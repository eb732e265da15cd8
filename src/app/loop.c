#include "app/loop.h"

#include <sys/select.h>

#include "app/wait.h"
#include "term/tty.h"

struct loop
loop_begin(struct term *term, struct ui *ui, nanos idle_limit)
{
    nanos now = tty_clock();

    return (struct loop){term, ui, idle_limit, now, now, .stale = true};
}

/* Converts the UI's deadline to real time, since its clock stops in a pause. */
static nanos
next_step(const struct loop *loop)
{
    nanos due = ui_deadline(loop->ui);

    return due == NEVER ? NEVER : loop->now + (due - loop->ui->clock.now);
}

/* Applies the settings to the terminal, and its size and look to the UI. */
static void
fit_to_terminal(struct loop *loop)
{
    struct ui *ui = loop->ui;

    ui->terminal = term_facts(loop->term);

    struct term_options options =
        preferences_for_terminal(&ui->preferences, ui->terminal.relay);

    term_set_options(loop->term, &options);
    if (term_wants_redraw(loop->term)) {
        ui->terminal = term_facts(loop->term);
        ui_fit(ui, term_display(loop->term));
        loop->stale = true;
    }
}

/* Delays a step a little if its frame must wait anyway, to save a wake-up. */
static nanos
wake_for(const struct loop *loop, nanos step)
{
    nanos ready = term_ready_at(loop->term);

    return ready > step && ready < step_time(step, 1) ? ready : step;
}

/* Draws only when the terminal is ready, so frames never queue up. */
static void
draw_if_due(struct loop *loop)
{
    if (!loop->stale || term_ready_at(loop->term) > tty_clock())
        return;
    ui_prepare(loop->ui);
    if (loop->ui->navigation.screen == NULL)
        return;

    struct stamp stamp = ui_draw(loop->ui);

    if (loop->ui->bell_is_due)
        term_ring(loop->term);
    loop->ui->bell_is_due = false;
    term_show(loop->term, &loop->ui->canvas.grid, stamp);
    loop->stale = ui_after_frame(loop->ui);
}

static struct term_news
sleep_until(struct loop *loop, nanos deadline)
{
    struct watch watches[2] = {
        [1] = {ui_descriptor(loop->ui), .for_reading = true}};
    bool has_second = watches[1].fd >= 0 && watches[1].fd < FD_SETSIZE;

    deadline = term_before_wait(loop->term, deadline, &watches[0]);
    wait_for(watches, 1 + has_second, deadline);
    loop->has_news = watches[1].readable;
    return term_after_wait(loop->term, &watches[0]);
}

static void
take_news(struct loop *loop, struct term_news news)
{
    nanos now = tty_clock();

    ui_pass_time(loop->ui, GREATER(now - loop->now - news.stopped_for, 0));
    loop->ui->clock.unix_time = wait_unix_time();
    loop->now = now;
    if (news.interrupted)
        ui_interrupt(loop->ui);
}

static void
take_events(struct loop *loop)
{
    struct event event;

    while (!loop->ui->navigation.done && term_next_event(loop->term, &event)) {
        ui_handle(loop->ui, &event);
        loop->stale = true;
        if (event.type == EVENT_KEY || event.type == EVENT_PRESS)
            loop->last_input = loop->now;
    }
}

/* A late step is reported as a stall, since both freeze the picture. */
static void
advance_if_due(struct loop *loop, nanos step)
{
    nanos due = next_step(loop);

    if (loop->ui->navigation.done ||
        (loop->now < LESSER(step, due) && !loop->has_news))
        return;

    struct link_status link_status = term_link_status(loop->term);

    if (step != NEVER)
        link_status.overdue = GREATER(link_status.overdue, loop->now - step);
    ui_advance(loop->ui, &link_status);
    loop->stale = true;
}

bool
loop_turn(struct loop *loop)
{
    fit_to_terminal(loop);
    if (loop->ui->navigation.done)
        return false;
    draw_if_due(loop);
    if (loop->ui->navigation.done)
        return false;

    nanos step = next_step(loop);
    nanos frame = loop->stale ? term_ready_at(loop->term) : NEVER;
    nanos idle =
        loop->idle_limit > 0 ? loop->last_input + loop->idle_limit : NEVER;

    loop->idle = loop->now >= idle;
    if (loop->idle)
        return false;

    struct term_news news =
        sleep_until(loop, LESSER(LESSER(wake_for(loop, step), frame), idle));

    if (news.ended)
        return false;
    take_news(loop, news);
    take_events(loop);
    advance_if_due(loop, step);
    return !loop->ui->navigation.done;
}
