/* A club's shared folder, with its players' games and its boards in words. */
#ifndef TESTS_CLUB_H
#define TESTS_CLUB_H

#include "boards/standings.h"
#include "support/admin.h"

/* The first day of SOME_DAY's month. */
#define DECEMBER (SOME_DAY - 24)

extern struct path club;

/* Makes a fresh shared folder and a fresh home, at NOON. */
void open_club(void);
/* Moves the admin's clock, and with it the day on which boards are read. */
void club_day_is(int day);
/* A daily under rules 1 with so many hits, from 0 to 11, and then misses. One
 * to four hits score 10, 15, 20 and 35. */
struct record daily_with(const struct home *home, int day, int hits);
/* Saves such a daily, and posts it as the game does when a board is opened. */
void play_daily(const struct home *home, int day, int hits);
void open_boards(const struct home *home);
/* Returns a board as "1 Ann 30; 2 Bo 20", as a stranger or this player sees it.
 */
const char *board_in_words(enum board_kind kind, int day);
const char *board_as_seen_by(const struct home *home, enum board_kind kind,
                             int day);
#define BOARD_IS(kind, day, words)                                             \
    ck_assert_str_eq(board_in_words(kind, day), words)
/* Returns the lines that `touhu news` would print. */
const char *news_for(const struct home *home);
/* Removes every game from the shared folder. */
void clear_games(void);

#endif
