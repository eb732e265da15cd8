/*
 * Plays throws for a screen, one after another, whoever makes them: the player,
 * the computer, a stored game or another person in a banquet (a live match).
 * The screen says only what a landing scores and who throws next.
 */
#ifndef PLAY_DRIVER_H
#define PLAY_DRIVER_H

#include "play/remote_arrows.h"
#include "ui/ui.h"

struct driver;

/* What a screen does at each event. Any hook but `score` may be NULL. */
struct driver_hooks {
    /* The arrow has left the hand, though `given_back` may yet undo that. */
    void (*launched)(struct driver *driver);
    /* The throw does not count, because of network delay, or because Space
     * proved to be still held down. This may come without `launched` before
     * it. */
    void (*given_back)(struct driver *driver);
    /* The arrow has landed. Returns what to show for it (see play/turn.h). */
    struct turn_result (*score)(struct driver *driver);
    /* The result has been shown. The hook calls driver_begin(), unless there is
     * nothing more to throw. */
    void (*begin_next)(struct driver *driver);
};

/* The first member of the struct of a screen on which arrows are thrown. */
struct driver {
    struct screen screen;
    const struct driver_hooks *hooks;
    struct turn turn;
    /* The other players' arrows, at a banquet. */
    struct remote_arrow remote[MOST_SEATS];
};

enum driver_style {
    DRIVER_GUIDED, /* dots show how the flight begins */
    DRIVER_UNGUIDED,
    DRIVER_WATCHING, /* for a replay: guided, and ignores the untimed setting */
};

/* Sets up a zeroed driver whose `screen` is set. `meter` says how the power
 * meter rises, and is copied. */
void driver_open(struct driver *driver, const struct driver_hooks *hooks,
                 const struct meter *meter, enum driver_style style);
/* Begins the throw that `plan` describes (see play/turn.h). */
void driver_begin(struct driver *driver, struct turn_plan plan);
/* Stops every arrow that is in the air, and removes those that have landed. */
void driver_abandon(struct driver *driver);
/* Skips to the end of the computer's aiming, the flight or the result. */
void driver_skip(struct driver *driver);

/* A screen_type may use these three as its functions, or call them from
 * functions of its own. */
void driver_handle(struct screen *screen, const struct event *event);
nanos driver_deadline(const struct screen *screen);
void driver_advance(struct screen *screen, const struct link_status *link);

/* Returns the game time, which stands still in a pause. */
static inline nanos
driver_now(const struct driver *driver)
{
    return driver->screen.ui->clock.now;
}

#endif
