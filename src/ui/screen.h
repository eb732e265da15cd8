/* What a screen is: events and time in, a picture out. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "term/event.h"
#include "term/link_status.h"
#include "ui/route.h"
#include "widgets/help.h"

#define SCREEN_MOST_KEYS 6

struct screen;
struct ui;

/* Any function but `handle` and `draw` may be NULL. */
struct screen_type {
    size_t size; /* of the screen's own struct, which starts zeroed */
    /* Starts the screen. It may read files and call ui_go(), but not write. */
    void (*open)(struct screen *screen, const struct route *route);
    void (*handle)(struct screen *screen, const struct event *event);
    /* Returns when `advance` is next due, or NEVER. */
    nanos (*deadline)(const struct screen *screen);
    /* Returns a descriptor that calls for `advance` when readable, or -1. */
    int (*descriptor)(const struct screen *screen);
    void (*advance)(struct screen *screen, const struct link_status *link);
    /* Runs before each frame, to read and write files, which `draw` may not. */
    void (*prepare)(struct screen *screen);
    /* Draws a frame. If the player is watching this frame to time a press,
     * returns the game time (`now` in struct clocks, base/nanos.h) that the
     * frame shows, and otherwise 0. */
    nanos (*draw)(const struct screen *screen, struct canvas *canvas);
    /* Adds to the help, after `keys` and `note`, any text that varies or that
     * several screens share. */
    void (*explain)(const struct screen *screen, struct help *help);
    /* Runs when `m` is pressed. Returns true if the screen stays, because it
     * has something to show first. */
    bool (*detain)(struct screen *screen);
    /* Only frees what the screen holds, such as a seat in a live match. */
    void (*close)(struct screen *screen);
    struct help_line keys[SCREEN_MOST_KEYS]; /* the keys that its help lists */
    /* A paragraph for its help, marked for translation with N_(), or NULL. */
    const char *note;
    /* `q`, `m` and `?` are typed here, and do not quit, open the menu or open
     * the help. */
    bool takes_text;
    bool is_live; /* other people are playing too, so it never pauses */
    bool throws;  /* arrows are thrown here, so stray presses are dropped */
};

/* The first member of each screen's own struct. */
struct screen {
    const struct screen_type *type;
    struct ui *ui;
};

#endif
