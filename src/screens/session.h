/* One sitting: the screen that is showing, and what all screens share. */
#ifndef SCREENS_SESSION_H
#define SCREENS_SESSION_H

#include "game/rng.h"
#include "store/home.h"
#include "term/event.h"
#include "view/stage.h"

struct screen;

/* Any but `handle` and `draw` may be NULL. */
struct screen_type {
    void (*handle)(struct screen *screen, const struct event *event);
    /* Returns the frame's stamp, which events bring back as `seen`. */
    nanos (*draw)(struct screen *screen);
    nanos (*deadline)(const struct screen *screen);
    void (*advance)(struct screen *screen, nanos seen);
    void (*close)(struct screen *screen);
    bool takes_text; /* so `q`, `m` and `?` are only letters */
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_type *type;
    struct session *session;
};

struct session {
    struct canvas canvas;
    struct backdrop backdrop;
    struct home home;
    const char *shared_path;
    struct rng rng;
    bool keep_seed; /* playing again keeps the layout */

    nanos now;      /* stands still while the game is paused */
    int64_t moment; /* the wall clock, as in date.h */

    struct screen *screen, *next;
    bool helping, done;
    struct fault failure; /* why it is done, if it should not be */
    char notice[200];
    nanos notice_since;
    bool said_cannot_save;
    /* Lines to leave on the terminal: a new guest's code, and a daily to share.
     */
    char reminder[128], parting[256];
};

/* For screens. The zeroed screen takes over once the current call returns. */
void *session_open(struct session *session, const struct screen_type *type,
                   size_t size);
/* Stays above the prompt until the player has had time to read it. */
void session_notify(struct session *session, const char *format, ...)
    PRINTF_LIKE(2, 3);
int session_today(const struct session *session);

/* For the loop. */
void session_fit(struct session *session, const struct display *display);
void session_pass_time(struct session *session, nanos elapsed);
void session_handle(struct session *session, const struct event *event);
/* Drops a charge, since its release may go unheard. */
void session_interrupt(struct session *session);
nanos session_deadline(const struct session *session);
void session_advance(struct session *session, nanos seen);
nanos session_draw(struct session *session);
void session_close(struct session *session);

#endif
