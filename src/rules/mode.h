/*
 * The kinds of game that are stored. Each is a row in rules/modes.inc, and
 * other code asks for a mode's traits, never which mode it is.
 */
#ifndef RULES_MODE_H
#define RULES_MODE_H

#include <stdbool.h>
#include <stdint.h>

enum mode {
#define MODE(name, ...) name,
#include "rules/modes.inc"
#undef MODE
    MODES
};

/* How the result of a game is shown. */
enum card_style {
    CARD_ROUNDS, /* a screen with every arrow, round by round */
    CARD_PODIUM, /* a screen with the places of all the players */
    CARD_SEALS,  /* a panel over the scene itself */
};

struct mode_traits {
    const char *word; /* names the mode in records and in file names */
    /* The name that players see, or NULL to name a game by its opponent. */
    const char *name;
    /* The menu's offer of an unfinished game, or NULL to make none. */
    const char *resume_label;
    /*
     * If this is not 0, the mode is a daily. Its seed is this plus YYYYMMDD,
     * and each day's first attempt is ranked and posted to the shared folder.
     */
    int64_t daily_seeds;
    /* Marks a daily's file names in the shared folder; "" is the main board. */
    const char *posted_word;
    enum card_style card;
    int oldest_format; /* the first record format that had this mode */
    /* The record holds a trial in place of a seed, and is scored in seals. */
    bool has_scene;
    /* Several people throw at once, so the record lists its seats. */
    bool is_live;
    /* Every game is kept in a dated file, and listed among the player's own. */
    bool is_listed;
    /* The result card gives a code with which a friend can play this game. */
    bool has_code;
};

extern const struct mode_traits modes[MODES];

static inline bool
mode_is_daily(enum mode mode)
{
    return modes[mode].daily_seeds != 0;
}

/* Whether the mode has the main board, which is printed and has no heading. */
static inline bool
mode_has_main_board(enum mode mode)
{
    return mode_is_daily(mode) && modes[mode].posted_word[0] == '\0';
}

int64_t mode_seed_of_day(enum mode mode, int day);
/* Finds the daily that has this seed. Returns false if there is none. */
bool mode_find_daily(int64_t seed, enum mode *mode, int *day);

#endif
