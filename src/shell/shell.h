/*
 * What lies around every screen: the keys that work everywhere, the help, the
 * pause, and the parts that screens share.
 */
#ifndef SHELL_SHELL_H
#define SHELL_SHELL_H

#include "banquet/presence.h"
#include "game/match_code.h"
#include "game/rng.h"
#include "shell/drift.h"
#include "shell/input_guard.h"
#include "shell/navigation.h"
#include "shell/parting.h"
#include "shell/preferences.h"
#include "shell/storage.h"
#include "shell/visit.h"

struct seeds {
    struct rng rng;
    struct layout_name asked; /* on the command line */
};

struct shell {
    struct clocks clock;
    struct seeds seeds;
    struct navigation navigation;
    struct notice notice;
    struct parting parting;
    struct storage storage;
    struct visit visit;
    struct preferences preferences;
    struct input_guard input_guard;
    struct term_facts terminal;
    bool told_of_hidden_lag;
    struct canvas canvas;
    struct backdrop backdrop;
    struct drift drift;
    bool helping;
    int help_page;
    bool bell_is_due;
};

/* For screens. */
void shell_go(struct shell *shell, struct route route);
/* The player's turn has come unasked, so any left-over presses are dropped. */
void shell_guard_input(struct shell *shell);
/* The same, where a charge has ended before the tap that was to end it. */
void shell_expect_stray_tap(struct shell *shell);
/* Changes a setting, and stores it. */
void shell_set(struct shell *shell, enum setting setting, int value);
/* Makes the storage and the settings those of the visit, as it now stands. */
void shell_follow_visit(struct shell *shell);
struct identity shell_identity(const struct shell *shell);
int shell_today(const struct shell *shell);
/* With only the player's own seat. With no layout named, it draws one by the
 * newest rules. */
struct record shell_new_record(struct shell *shell, struct layout_name layout);
/* Posts it, and leaves the lines to share. Returns as storage_post_daily(). */
struct daily_standing shell_finish_daily(struct shell *shell,
                                         const struct saved_game *daily);

/* For the loop. */
void shell_start(struct shell *shell, const struct display *display,
                 struct route first);
void shell_fit(struct shell *shell, const struct display *display);
void shell_pass_time(struct shell *shell, nanos elapsed);
void shell_handle(struct shell *shell, const struct event *event);
/* Drops a charge, since its release may go unheard. */
void shell_interrupt(struct shell *shell);
nanos shell_deadline(const struct shell *shell);
/* A descriptor that calls for shell_advance() when it is readable, or -1. */
int shell_descriptor(const struct shell *shell);
void shell_advance(struct shell *shell, const struct sight *sight);
/* Does the work on files that the next frame needs. */
void shell_prepare(struct shell *shell);
struct stamp shell_draw(struct shell *shell);
/* Waits for the disk, if nothing moves. True if that calls for another frame.
 */
bool shell_after_frame(struct shell *shell);
/* Does all that was put off, and leaves word of any failure in the parting.
 * Call it before shell_close(). */
void shell_catch_up(struct shell *shell);
void shell_close(struct shell *shell);

#endif
