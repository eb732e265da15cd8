#include "app/loop.h"

#include <time.h>

#include "app/wait.h"
#include "term/tty.h"

struct loop {
    struct term *term;
    struct shell *shell;
    nanos now, last_input;
    bool stale; /* the picture is behind the game */
};

/* The shell's clock stands still in a pause, so it differs from ours. */
static nanos
next_step(const struct loop *loop)
{
    nanos due = shell_deadline(loop->shell);

    return due == NEVER ? NEVER : loop->now + (due - loop->shell->clock.now);
}

static void
take_news(struct loop *loop, struct term_news news)
{
    nanos now = tty_clock();

    shell_pass_time(loop->shell,
                    GREATER(now - loop->now - news.stopped_for, 0));
    loop->shell->clock.unix_time = time(NULL);
    loop->now = now;
    if (news.interrupted)
        shell_interrupt(loop->shell);
    if (news.redraw) {
        shell_fit(loop->shell, term_display(loop->term));
        loop->stale = true;
    }
}

static void
take_events(struct loop *loop)
{
    struct event event;

    while (!loop->shell->navigation.done &&
           term_next_event(loop->term, &event)) {
        shell_handle(loop->shell, &event);
        loop->stale = true;
        if (event.type == EVENT_KEY || event.type == EVENT_PRESS)
            loop->last_input = loop->now;
    }
}

/* A frame that cannot go now is never drawn, so none is ever queued. */
static void
draw_if_due(struct loop *loop)
{
    if (!loop->stale || term_ready_at(loop->term) > tty_clock())
        return;
    shell_prepare(loop->shell);

    nanos stamp = shell_draw(loop->shell);

    term_show(loop->term, &loop->shell->canvas.grid, stamp);
    loop->stale = false;
}

static struct term_news
sleep_until(struct loop *loop, nanos deadline)
{
    struct watch terminal;

    deadline = term_before_wait(loop->term, deadline, &terminal);
    wait_for(&terminal, 1, deadline);
    return term_after_wait(loop->term, &terminal);
}

bool
loop_run(struct term *term, struct shell *shell, nanos idle_limit)
{
    struct loop loop = {term, shell, tty_clock(), tty_clock(), true};

    while (!shell->navigation.done) {
        draw_if_due(&loop);

        nanos step = next_step(&loop);
        nanos frame = loop.stale ? term_ready_at(term) : NEVER;
        nanos idle = idle_limit > 0 ? loop.last_input + idle_limit : NEVER;

        if (loop.now >= idle)
            return false;

        struct term_news news =
            sleep_until(&loop, LESSER(LESSER(step, frame), idle));

        if (news.ended)
            break;
        take_news(&loop, news);
        take_events(&loop);
        if (loop.now >= step && !shell->navigation.done) {
            shell_advance(shell, term_seen(term));
            loop.stale = true;
        }
    }
    return true;
}
