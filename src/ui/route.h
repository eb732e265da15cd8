/* The names of the screens, and what one screen can hand to the next. */
#ifndef UI_ROUTE_H
#define UI_ROUTE_H

#include "home/home.h"

/* A row for each screen: its name, and the screen_type that runs it. The file
 * in screens/ that defines a type begins by saying what it is for. */
#define EACH_SCREEN(ROW)                                                       \
    ROW(SCREEN_TITLE, title_screen)                                            \
    ROW(SCREEN_OPPONENTS, opponents_screen)                                    \
    ROW(SCREEN_MORE, more_screen)                                              \
    ROW(SCREEN_RESUME, resume_screen)                                          \
    ROW(SCREEN_LOGIN, login_screen)                                            \
    ROW(SCREEN_NAME, login_screen)                                             \
    ROW(SCREEN_SWITCH_NAME, login_screen)                                      \
    ROW(SCREEN_LESSON, lesson_screen)                                          \
    ROW(SCREEN_CLASSIC, classic_screen)                                        \
    ROW(SCREEN_MATCH, match_screen)                                            \
    ROW(SCREEN_DAILY, match_screen)                                            \
    ROW(SCREEN_TRIALS, trials_screen)                                          \
    ROW(SCREEN_TRIAL, trial_screen)                                            \
    ROW(SCREEN_JOURNEY, trials_screen)                                         \
    ROW(SCREEN_STAGE, trials_screen)                                           \
    ROW(SCREEN_LOBBY, lobby_screen)                                            \
    ROW(SCREEN_TABLE, table_screen)                                            \
    ROW(SCREEN_REPLAY, replay_screen)                                          \
    ROW(SCREEN_CARD, card_screen)                                              \
    ROW(SCREEN_SCORES, scores_screen)                                          \
    ROW(SCREEN_SETTINGS, settings_screen)                                      \
    ROW(SCREEN_TAP_ALONG, tap_along_screen)

#define SCREEN_CONSTANT(name, type) name,
enum screen_name {
    SCREEN_NONE,
    SCREEN_QUIT,
    EACH_SCREEN(SCREEN_CONSTANT) SCREENS
};
#undef SCREEN_CONSTANT

/* A route names the screen to open, and holds its arguments. Each screen reads
 * only the members that concern it. */
struct route {
    enum screen_name screen;
    enum mode mode;        /* which kind of daily match, for SCREEN_DAILY */
    enum screen_name then; /* where to go after a login or the lag test */
    /* The game to play or show; NULL for a new one. */
    const struct saved_game *game;
    enum occupant opponent; /* whom a new match is against */
    bool watching;          /* the player only watches, and does not throw */
    int pot_x; /* the classic game's pot: its x in the world, or MOVING_POT */
    char table[NAME_SIZE]; /* which group of players to join at the banquet */
    int trial; /* a built-in trial's number, or 0 if `game` holds the trial */
    /* For SCREEN_JOURNEY, the stage to select, or 0. For SCREEN_STAGE with no
     * `game`, the stage to resume or begin. */
    int stage;
};

/* Defines FIRST_SCREEN_OF_x for each game mode x, for TO_MODE() to use. */
#define MODE(name, first_screen, ...) FIRST_SCREEN_OF_##name = (first_screen),
enum {
#include "rules/modes.inc"
};
#undef MODE

/* Initialises a route, or a command, that leads to a mode's first screen. */
#define TO_MODE(name)                                                          \
    .screen = (enum screen_name)FIRST_SCREEN_OF_##name, .mode = (name)

#endif
