/* The names of the screens, and what one screen can hand to the next. */
#ifndef UI_ROUTE_H
#define UI_ROUTE_H

#include "boards/board_maker.h"
#include "formats/throws_code.h"
#include "home/home.h"

/* A row for each screen: its name, and the screen_type that runs it. The file
 * in screens/ that defines a type begins by saying what it is for. login_screen
 * serves an ssh visitor in three ways: SCREEN_LOGIN asks for a name on arrival,
 * SCREEN_NAME asks for a name if the visitor has none yet, and otherwise shows
 * their login code, which works as that name's password, and SCREEN_SWITCH_NAME
 * logs them in under another name, and makes their ssh key log in under that
 * name from then on. */
#define EACH_SCREEN(ROW)                                                       \
    ROW(SCREEN_TITLE, title_screen)                                            \
    ROW(SCREEN_OPPONENTS, opponents_screen)                                    \
    ROW(SCREEN_MORE, more_screen)                                              \
    ROW(SCREEN_NOTICE, notice_screen)                                          \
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
    ROW(SCREEN_JOURNEY, map_screen)                                            \
    ROW(SCREEN_STAGE, stage_screen)                                            \
    ROW(SCREEN_STAGE_CARD, stage_card_screen)                                  \
    ROW(SCREEN_WALL, wall_screen)                                              \
    ROW(SCREEN_CHALLENGE, challenge_screen)                                    \
    ROW(SCREEN_VOLLEY, volley_screen)                                          \
    ROW(SCREEN_SEND, send_screen)                                              \
    ROW(SCREEN_ADDRESSEE, addressee_screen)                                    \
    ROW(SCREEN_CODE, code_screen)                                              \
    ROW(SCREEN_EDITOR, editor_screen)                                          \
    ROW(SCREEN_CALENDAR, calendar_screen)                                      \
    ROW(SCREEN_STAND_INS, stand_ins_screen)                                    \
    ROW(SCREEN_LOBBY, lobby_screen)                                            \
    ROW(SCREEN_TABLE, table_screen)                                            \
    ROW(SCREEN_REPLAY, replay_screen)                                          \
    ROW(SCREEN_CARD, card_screen)                                              \
    ROW(SCREEN_SCORES, scores_screen)                                          \
    ROW(SCREEN_PROGRESS, progress_screen)                                      \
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
    enum mode mode; /* which kind of daily match, for SCREEN_DAILY */
    /* Where to go after a login, a replay, or SCREEN_TAP_ALONG, which measures
     * the network delay. */
    enum screen_name then;
    /* The game to play or show; NULL for a new one. */
    const struct saved_game *game;
    enum occupant opponent; /* whom a new match is against */
    bool watching;          /* the player only watches, and does not throw */
    /* Where the pot of `touhu classic` stands: its x in world units (see
     * paint/viewport.h), or MOVING_POT (rules/classic.h) to move it after each
     * hit. */
    int pot_x;
    /* The name of the group of players to join at the banquet. */
    char table[NAME_SIZE];
    /* A built-in trial's number, from 1. For SCREEN_TRIAL, 0 means that `game`
     * holds the trial. For SCREEN_TRIALS it is the trial to highlight, and 0
     * lets the screen choose. */
    int trial;
    /* For SCREEN_JOURNEY, the stage to select, or 0. For SCREEN_STAGE with no
     * `game`, the stage to resume or begin. */
    int stage;
    bool is_draft; /* SCREEN_TRIAL plays the shot that is in the editor */
    /* For SCREEN_CALENDAR and SCREEN_SCORES, the day to show, or 0 to let it
     * choose.
     */
    int day;
    /* For SCREEN_SCORES, the page to open at; `day` then gives a season too. */
    enum board_kind board;
    uint64_t news;      /* the hash of the line of news that led here, or 0 */
    uint64_t challenge; /* its hash, for SCREEN_CHALLENGE */
    /* For SCREEN_CODE, a code to follow at once, or "" to ask for one. */
    char code[THROWS_CODE_MOST_DIGITS + 1];
};

/* Defines FIRST_SCREEN_OF_x for each game mode x, for TO_MODE() to use. */
#define MODE(name, first_screen, ...) FIRST_SCREEN_OF_##name = (first_screen),
enum {
#include "rules/modes.inc"
};
#undef MODE

/* Sets `screen` and `mode` so that they lead to a mode's first screen. Use it
 * in the initialiser of a struct route, or of a row in app/commands.c, which
 * lists commands such as `touhu daily`. A mode is a kind of stored game (see
 * rules/mode.h). */
#define TO_MODE(name)                                                          \
    .screen = (enum screen_name)FIRST_SCREEN_OF_##name, .mode = (name)

#endif
