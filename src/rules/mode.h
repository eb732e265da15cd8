/* A mode is a kind of game that is stored: match, daily (the match of the day),
 * trial (a puzzle) or banquet (a live match). Each is a row in rules/modes.inc.
 * Other code tests a mode's traits instead of comparing modes, so that a new
 * mode needs few changes. */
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

/* The style of the "card", which shows the result when a game ends. */
enum card_style {
    CARD_ROUNDS, /* a screen with every arrow, round by round */
    CARD_PODIUM, /* a screen with the places of all the players */
    CARD_SEALS,  /* a panel over the game, with the awards earned */
    CARD_MEDAL,  /* a screen with a stage's count and its medal */
};

struct mode_traits {
    const char *word; /* names the mode in stored games and in file names */
    /* The name that players see, or NULL to name a game by its opponent. */
    const char *name;
    /* The menu item that resumes an unfinished game, or NULL for no item. */
    const char *resume_label;
    /* If this is not 0, the mode is a daily: one match a day, the same for
     * everyone, whose seed is this number plus the date as YYYYMMDD. A player's
     * first game of each day, once finished, is copied to the shared score
     * folder if there is one. */
    int64_t daily_seeds;
    /* A word in the names of those copies, to tell the modes apart. It is
     * "" for the main daily. A banquet has one too, as its results are posted.
     */
    const char *posted_word;
    enum card_style card;
    /* The first version of the stored games' format that has this mode. */
    int oldest_format;
    /* A stored game holds a whole trial (a puzzle) instead of a seed, and its
     * result is the awards earned. */
    bool has_scene;
    /* A game is a stage of the Journey; see rules/journey.h. */
    bool is_stage;
    /* Several people play at once, each at their own terminal. */
    bool is_live;
    /* Each game is saved, not only the best, and is listed for the player. The
     * oldest games of a guest (a visitor over ssh) are later deleted; see
     * guests/guest_quota.h. */
    bool is_listed;
    /* The result card gives a code with which a friend can play this game
     * (formats/match_code.h), except under version 1 of the rules. */
    bool has_code;
};

extern const struct mode_traits modes[MODES];

static inline bool
mode_is_daily(enum mode mode)
{
    return modes[mode].daily_seeds != 0;
}

/* Whether the mode is the main daily. Its score board is the one that the
 * command line prints, and the only one that is not labelled with its mode. */
static inline bool
mode_has_main_board(enum mode mode)
{
    return mode_is_daily(mode) && modes[mode].posted_word[0] == '\0';
}

/* Returns a daily's seed. A `day` is a count of days since 1970-01-01. */
int64_t mode_seed_of_day(enum mode mode, int day);
/* Finds the daily that has this seed. Returns false if there is none. */
bool mode_find_daily(int64_t seed, enum mode *mode, int *day);

#endif
