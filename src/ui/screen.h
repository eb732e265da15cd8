/* What a screen is: events and time in, a picture out. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "term/event.h"
#include "term/link_status.h"
#include "ui/route.h"
#include "widgets/help.h"

struct screen;
struct ui;

/* Any function but `handle` and `draw` may be NULL. */
struct screen_type {
    size_t size; /* of the screen's own struct, which starts zeroed */
    /* It may read files, but writes none. It may name another screen at once.
     */
    void (*open)(struct screen *screen, const struct route *route);
    void (*handle)(struct screen *screen, const struct event *event);
    nanos (*deadline)(const struct screen *screen);
    /* One that calls for `advance` when it is readable, or -1. */
    int (*descriptor)(const struct screen *screen);
    void (*advance)(struct screen *screen, const struct link_status *link);
    /* Before each frame: the reading and writing that `draw` may not do. */
    void (*prepare)(struct screen *screen);
    /* Returns 0, or while the player is timing something, the time shown. */
    nanos (*draw)(const struct screen *screen, struct canvas *canvas,
                  struct backdrop *backdrop);
    /* Adds its keys, and anything else worth saying. */
    void (*explain)(const struct screen *screen, struct help *help);
    /* Only frees what the screen holds, such as its place at a banquet. */
    void (*close)(struct screen *screen);
    bool takes_text; /* so `q`, `m` and `?` are only letters */
    bool is_live;    /* others share its time, so it never pauses */
    bool throws;     /* so a stray Enter could spend an untimed arrow */
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_type *type;
    struct ui *ui;
};

#endif
