/*
 * What lies around every screen: the keys that work everywhere, the help, the
 * pause, and the parts that screens share.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "banquet/presence.h"
#include "formats/match_code.h"
#include "home/progress.h"
#include "profile/daily_post.h"
#include "profile/draft.h"
#include "profile/exchange.h"
#include "profile/exit_message.h"
#include "profile/preferences.h"
#include "profile/visit.h"
#include "profile/wardrobe.h"
#include "rules/rng.h"
#include "ui/input_guard.h"
#include "ui/navigation.h"

/* Background motion, such as drifting petals, stops this long after the last
 * input, so that an idle game uses no CPU. */
#define AWAKE_AFTER_INPUT MILLISECONDS(14500)

/* Where a new match gets the seed that decides its scenes (its layout). */
struct seeds {
    struct rng rng;
    struct layout_name asked; /* the layout that --seed asked for, if any */
};

struct ui {
    struct clocks clock;
    struct seeds seeds;
    struct navigation navigation;
    struct notice notice;
    struct exit_message exit_message;
    struct storage storage;
    struct wardrobe wardrobe;
    /* Whether `owed_daily`, a finished daily match, has yet to be posted to the
     * shared score board. That is done once it is saved and nothing moves. */
    bool daily_is_owed;
    struct saved_game owed_daily;
    struct exchange exchange;
    /* The game that the player is choosing an addressee for, and the way back
     * to its card. */
    struct saved_game offered;
    struct route before_offer;
    struct draft draft;
    struct visit visit; /* who is playing, if it is a guest over ssh */
    int64_t
        site_read_at; /* the Unix time when the admin's files were checked */
    struct preferences preferences;
    struct input_guard input_guard;
    struct term_facts terminal;
    /* The player was told that network delay cannot be measured. */
    bool told_of_hidden_lag;
    struct canvas canvas;
    struct backdrop backdrop;
    int64_t petal_ticks; /* how many times the drifting petals have moved */
    nanos last_petal_tick, last_input;
    bool helping; /* the help is open */
    int help_page;
    bool bell_is_due; /* the terminal's bell is to ring with the next frame */
};

/* Screens call the functions from here to ui_finish_daily(). */
void ui_go(struct ui *ui, struct route route);
/* Drops presses that were meant for what was showing before (see
 * input_guard.h). Call it when a screen moves on by itself. */
void ui_guard_input(struct ui *ui);
/* Changes a setting, and stores it. For a guest with no name it lasts only for
 * this run. */
void ui_set(struct ui *ui, enum setting setting, int value);
/* Switches to the saved games and settings of the guest in `visit`. Settings
 * that are already set are stored under that name too. A guest with no name
 * saves nothing. */
void ui_follow_visit(struct ui *ui);
/* Returns who the player is in live matches. A guest with no name gets one such
 * as "Guest 042". */
struct identity ui_identity(const struct ui *ui);
/* Loads the player's seals, and brings the wardrobe up to date. */
void ui_load_progress(struct ui *ui, struct progress *progress);
/* Returns what the player wears. It touches no file. */
struct outfit ui_outfit(const struct ui *ui);
/* Returns today's date, as date_local_day() in base/date.h counts it. */
int ui_today(const struct ui *ui);
/* Starts the record (the list of throws) of a game that has only this player in
 * it. If `layout.rules` is NULL, it gets the newest rules and a random seed. */
struct record ui_new_record(struct ui *ui, struct layout_name layout);
/* Copies a finished daily (the match of the day) to the shared score board, has
 * its result printed at exit, and returns how it ranks. Only a first try
 * counts: for any other, it returns all zeros. */
struct daily_standing ui_finish_daily(struct ui *ui,
                                      const struct saved_game *daily);

/* The main loop calls the rest. */
/* Starts the game time, and opens the screen that `first` names. */
void ui_start(struct ui *ui, const struct display *display, struct route first);
/* Adapts to the window's size, and to what the terminal can show. */
void ui_fit(struct ui *ui, const struct display *display);
/* Adds `elapsed` to the game time, `clock.now`, unless the game is paused. */
void ui_pass_time(struct ui *ui, nanos elapsed);
void ui_handle(struct ui *ui, const struct event *event);
/* Cancels a rising power meter, when the player's release might be missed. */
void ui_interrupt(struct ui *ui);
/* Returns the game time at which ui_advance() is next due, or NEVER. */
nanos ui_deadline(const struct ui *ui);
/* A descriptor that calls for ui_advance() when it is readable, or -1. */
int ui_descriptor(const struct ui *ui);
void ui_advance(struct ui *ui, const struct link_status *link);
/* Does the work on files that the next frame needs. */
void ui_prepare(struct ui *ui);
/* Draws a frame on `canvas`, and returns the game time that it shows and
 * whether a throw is timed by it (see term/link_status.h). */
struct stamp ui_draw(struct ui *ui);
/* If nothing moves, does the slow part of saving, which was put off. Returns
 * true if a new frame is needed, since it has news of a save. */
bool ui_after_frame(struct ui *ui);
/* Does all the saving and posting that was put off, and puts any failure in the
 * exit message. Call it before ui_close(). */
void ui_catch_up(struct ui *ui);
void ui_close(struct ui *ui);

#endif
