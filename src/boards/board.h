/* A score board has a row for each finished game, grouped by league: a set of
 * games that may fairly be ranked together. A daily is a match that is the same
 * for everyone on its day. A guest is one of several players who share a Unix
 * account. A hit is an arrow that goes in by the way that the player
 * called. */
#ifndef BOARDS_BOARD_H
#define BOARDS_BOARD_H

#include "home/home.h"
#include "rules/league.h"
#include "site/rulings.h"

struct row {
    struct league league;
    int day, hits, score; /* `day` is as in base/date.h */
    int place;            /* from 1; 0 if better rows may have been left out */
    /* The Unix times when the game began, and when its file reached the shared
     * folder (`began` if it did not). In rows from history.h and results.h,
     * `posted` only gives the order, and in the former so does `began`. */
    int64_t began, posted;
    int64_t uid;
    /* Tells apart the players of one uid. It is name_hash(guest), so 0 for the
     * account itself, unless the uid has since passed to another account. */
    uint64_t guest_hash;
    char guest[NAME_SIZE]; /* show it through site/names.h */
    struct account_name account;
    /* On a season's table, these sum up the dailies that count, and the rest of
     * the row is the best of them. Elsewhere they are 0. */
    struct season_sum {
        int days, hits, score;
    } season;
    /* At a banquet, these two say which match the row belongs to. */
    char table[NAME_SIZE];
    int64_t seed;
    bool ranked;   /* whether it is the first try at a daily */
    bool in_doubt; /* a live match that has no agreed result */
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

/* A key for a player in one league, or with a `guest_hash` of 0 an account. */
static inline struct hashmap_key
league_player_key(struct league league, int64_t uid, uint64_t guest_hash)
{
    return (struct hashmap_key){
        (uint64_t)uid << 24 | (uint64_t)league.mode << 16 |
            (uint64_t)league.rules->version << 1 | league.untimed,
        guest_hash};
}

/* Returns the row of the player who saved the record. `match` is the result of
 * replaying the record. It sets `ranked` for every daily, and never sets
 * `in_doubt`. */
struct row row_of(const struct record *record, const struct match *match);
/* Whether the row has the uid and the guest name of `home`, a player's own
 * folder. */
bool row_is_of(const struct row *row, const struct home *home);
struct site_player row_player(const struct row *row);
/* These two give a row's game, or on a season's table its sum. */
int row_score(const struct row *row);
int row_hits(const struct row *row);
/* Whether two rows are ranked together: in one league, or at one banquet. */
bool rows_are_rivals(const struct row *a, const struct row *b);
/* Returns < 0 if `a` comes first: by league_compare(), then the better result
 * by match_compare() in rules/match.h or the higher sum for a season, then the
 * earlier `posted`. */
int row_compare(const struct row *a, const struct row *b);

/* These two and board_enter() return false if memory ran out. */
bool board_append(struct board *board, const struct row *row);
bool board_append_all(struct board *board, const struct board *more);
/* Inserts a row in order, and keeps only each player's best in a league. */
bool board_enter(struct board *board, const struct row *row);
/* Returns a player's row in a league, or NULL. */
const struct row *board_find(const struct board *board, struct league league,
                             int64_t uid, uint64_t guest_hash);
/* Whether no `ranked` row of the same league comes before this one. */
bool board_is_best(const struct board *board, const struct row *row);
/* Keeps only the earliest of a player's rows for one mode and day. */
void board_drop_later_tries(struct board *board);
/* Sorts by row_compare(), and any ties by their days and players. */
void board_sort(struct board *board);
/* Sorts, and keeps only each player's best daily in a league. */
void board_keep_bests(struct board *board);
/* Keeps the first `most` rows of each league, and those of `home`'s player.
 * Returns whether it dropped any. */
bool board_shorten(struct board *board, int most, const struct home *home);
/* Numbers a sorted board. Ties share a place, and each league starts from 1. */
void board_assign_places(struct board *board);
/* Names the seat of the player who saved the record, by name_in_short(). */
void record_name_owner(struct record *record);
void board_free(struct board *board);

#endif
