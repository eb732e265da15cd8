#include "app/loop.h"

#include <time.h>

#include "term/tty.h"

struct loop {
    struct term *term;
    struct session *session;
    nanos now, last_input;
    bool stale; /* the picture is behind the game */
};

/* The session's clock stands still in a pause, so it differs from ours. */
static nanos
next_step(const struct loop *loop)
{
    nanos due = session_deadline(loop->session);

    return due == NEVER ? NEVER : loop->now + (due - loop->session->now);
}

static void
take_news(struct loop *loop, struct term_news news)
{
    nanos now = tty_clock();

    session_pass_time(loop->session,
                      GREATER(now - loop->now - news.stopped_for, 0));
    loop->session->moment = time(NULL);
    loop->now = now;
    if (news.interrupted)
        session_interrupt(loop->session);
    if (news.redraw) {
        session_fit(loop->session, term_display(loop->term));
        loop->stale = true;
    }
}

static void
take_events(struct loop *loop)
{
    struct event event;

    while (!loop->session->done && term_next_event(loop->term, &event)) {
        session_handle(loop->session, &event);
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

    nanos stamp = session_draw(loop->session);

    term_show(loop->term, &loop->session->canvas.grid, stamp);
    loop->stale = false;
}

bool
loop_run(struct term *term, struct session *session, nanos idle_limit)
{
    struct loop loop = {term, session, tty_clock(), tty_clock(), true};

    session_fit(session, term_display(term));
    while (!session->done) {
        draw_if_due(&loop);

        nanos step = next_step(&loop);
        nanos frame = loop.stale ? term_ready_at(term) : NEVER;
        nanos idle = idle_limit > 0 ? loop.last_input + idle_limit : NEVER;

        if (loop.now >= idle)
            return false;

        struct term_news news =
            term_wait(term, LESSER(LESSER(step, frame), idle));

        if (news.ended)
            break;
        take_news(&loop, news);
        take_events(&loop);
        if (loop.now >= step && !session->done) {
            session_advance(session, term_seen(term));
            loop.stale = true;
        }
    }
    return true;
}
