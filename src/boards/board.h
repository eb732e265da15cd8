/* A score board has a row for each finished game, grouped by league: a set of
 * games that may fairly be ranked together. A daily is a match that is the same
 * for everyone on its day. A guest is one of several players who share a Unix
 * account. A hit is an arrow that goes in by the way that the player
 * called. */
#ifndef BOARDS_BOARD_H
#define BOARDS_BOARD_H

#include "boards/accounts.h"
#include "home/home.h"
#include "rules/league.h"

struct row {
    struct league league;
    int day, hits, score; /* `day` is as in base/date.h */
    int place;            /* from 1; 0 if better rows may have been left out */
    /* The Unix times when the game began, and when its file reached the shared
     * folder (`began` if it did not). In rows from history.h, both are only
     * numbers that increase in the order of play. */
    int64_t began, posted;
    int64_t uid;
    uint64_t guest_hash; /* name_hash(guest); 0 for the account itself */
    char guest[NAME_SIZE];
    struct account_name account; /* empty until board_name_accounts() */
    bool ranked;                 /* whether it is the first try at a daily */
    bool in_doubt;               /* a live match that has no agreed result */
    enum occupant opponent;
    /* The game's file is `shared_file` in the folder that all players share. If
     * that is empty, it is `entry` in the player's own folder. */
    char shared_file[FILE_NAME_SIZE];
    struct home_entry entry;
};

/* A zeroed board is empty. */
struct board {
    struct row *rows;
    int count;
};

/* Returns the row of the player who saved the record. `match` is the result of
 * replaying the record. It sets `ranked` for every daily, and never sets
 * `in_doubt`. */
struct row row_of(const struct record *record, const struct match *match);
/* Whether the row has the uid and the guest name of `home`, a player's own
 * folder. */
bool row_is_of(const struct row *row, const struct home *home);
/* Returns < 0 if `a` comes first: by league_compare(), then the better result
 * by match_compare() in rules/match.h, then the earlier `posted`. */
int row_compare(const struct row *a, const struct row *b);

/* This and board_enter() return false if memory ran out. */
bool board_append(struct board *board, const struct row *row);
/* Inserts a row in order, and keeps only each player's best in a league. */
bool board_enter(struct board *board, const struct row *row);
/* Returns a player's row in a league, or NULL. */
const struct row *board_find(const struct board *board, struct league league,
                             int64_t uid, uint64_t guest_hash);
/* Whether no `ranked` row of the same league comes before this one. */
bool board_is_best(const struct board *board, const struct row *row);
/* Keeps only the earliest of a player's rows for one mode and day. */
void board_drop_later_tries(struct board *board);
/* Numbers a sorted board. Ties share a place, and each league starts from 1. */
void board_assign_places(struct board *board);
/* Writes the guest's name, or else the account's, as the name of the player who
 * saved the record (a stored game). */
void record_name_owner(struct record *record);
/* Sets `account` in `count` rows, from index `first`. Each look-up can be slow,
 * so ask for few. */
void board_name_accounts(const struct board *board, int first, int count);
/* Sets `account` in every row. It reads /etc/passwd once, and looks up singly
 * only the uids that are not there. */
void board_name_all_accounts(const struct board *board);
void board_free(struct board *board);

#endif
