#include "screens/session.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/date.h"
#include "screens/keys.h"
#include "screens/screens.h"
#include "view/hud.h"

#define READING_TIME SECONDS(2)

static void
close_screen(struct screen *screen)
{
    if (screen != NULL && screen->type->close != NULL)
        screen->type->close(screen);
    free(screen);
}

static void
run_out_of_memory(struct session *session)
{
    fault_set(&session->failure, "out of memory");
    session->done = true;
}

void *
session_open(struct session *session, const struct screen_type *type,
             size_t size)
{
    struct screen *screen = calloc(1, size);

    if (screen == NULL) {
        run_out_of_memory(session);
        return NULL;
    }
    *screen = (struct screen){type, session};
    close_screen(session->next);
    session->next = screen;
    return screen;
}

static void
change_screen(struct session *session)
{
    if (session->next == NULL)
        return;
    close_screen(session->screen);
    session->screen = session->next;
    session->next = NULL;
}

void
session_notify(struct session *session, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(session->notice, sizeof session->notice, format, arguments);
    va_end(arguments);
    session->notice_since = session->now;
}

int
session_today(const struct session *session)
{
    return date_day(session->moment);
}

static bool
is_too_small(const struct session *session)
{
    return session->canvas.grid.cols < LEAST_COLS ||
           session->canvas.grid.rows < LEAST_ROWS;
}

static bool
is_paused(const struct session *session)
{
    return session->helping || is_too_small(session);
}

void
session_interrupt(struct session *session)
{
    session->screen->type->handle(session->screen,
                                  &(struct event){.type = EVENT_CANCEL});
}

void
session_fit(struct session *session, const struct display *display)
{
    change_screen(session);
    if (!canvas_fit(&session->canvas, display))
        run_out_of_memory(session);
    else if (is_too_small(session) && session->screen != NULL)
        session_interrupt(session);
}

void
session_pass_time(struct session *session, nanos elapsed)
{
    if (!is_paused(session))
        session->now += elapsed;
}

void
session_handle(struct session *session, const struct event *event)
{
    bool pressed = (event->type == EVENT_KEY && !event->repeat) ||
                   event->type == EVENT_PRESS;
    bool typing = session->screen->type->takes_text && !is_too_small(session);
    enum action action = typing ? ACTION_NONE : key_action(event);

    if (pressed && session->now - session->notice_since >= READING_TIME)
        session->notice[0] = '\0';

    if (action == ACTION_QUIT) {
        session->done = true;
    } else if (is_paused(session)) {
        session->helping = session->helping && !pressed;
    } else if (action == ACTION_HELP) {
        session_interrupt(session);
        session->helping = true;
    } else if (action == ACTION_MENU) {
        menu_open(session);
    } else {
        session->screen->type->handle(session->screen, event);
    }
    change_screen(session);
}

nanos
session_deadline(const struct session *session)
{
    if (is_paused(session) || session->screen->type->deadline == NULL)
        return NEVER;
    return session->screen->type->deadline(session->screen);
}

void
session_advance(struct session *session, nanos seen)
{
    if (!is_paused(session) && session->screen->type->advance != NULL)
        session->screen->type->advance(session->screen, seen);
    change_screen(session);
}

nanos
session_draw(struct session *session)
{
    if (is_too_small(session)) {
        hud_too_small(&session->canvas);
        return 0;
    }

    nanos stamp = session->screen->type->draw(session->screen);

    if (session->notice[0] != '\0')
        hud_notice(&session->canvas, session->notice);
    if (session->helping)
        keys_draw_help(&session->canvas, &session->backdrop);
    return stamp;
}

void
session_close(struct session *session)
{
    change_screen(session);
    close_screen(session->screen);
    session->screen = NULL;
    canvas_free(&session->canvas);
    backdrop_free(&session->backdrop);
}
