/*
 * Keeps a score board up to date. The work is done in short slices, so that the
 * game still answers keys however many files there are to read.
 */
#ifndef PROFILE_BOARD_FEED_H
#define PROFILE_BOARD_FEED_H

#include "base/nanos.h"
#include "boards/standings.h"
#include "files/folder_watch.h"
#include "widgets/notice.h"

/* The pages: the ranking for one day's daily (the match of the day), the
 * ranking of each player's best daily, a season's table, and this player's own
 * games. */
enum board_page { PAGE_DAY, PAGE_BEST, PAGE_SEASON, PAGE_OWN, PAGES };

/* Before feed_open(), it must be all zero except for `page`, `day` and `month`.
 */
struct board_feed {
    enum board_page page;
    int day;            /* whose daily PAGE_DAY ranks */
    int month;          /* the first day of the season that PAGE_SEASON shows */
    struct board board; /* the last board that was completed */
    bool has_board;     /* false until this page's first board is complete */
    bool has_more;      /* rows were left out because of `most_rows` */
    struct standings standings;

    bool is_open;
    bool published; /* the player's games were copied to the shared folder */
    bool searching; /* `maker` is at work */
    bool is_shared; /* the folder that players share existed at feed_open() */
    bool stale;     /* `board` is out of date, and must be made again */
    bool changed;   /* the shared folder has changed since it was listed */
    /* Limits the board, as `most` does in boards/board_search.h. */
    int most_rows;
    const char *shared_path;
    struct board_maker maker;
    struct folder_watch watch;
    nanos last_look; /* when `changed` was last checked */
};

/* `home` is the player's own folder and `shared_path` the one that all share;
 * neither is copied. `today` is from date_local_day() in base/date.h. Failures
 * are shown in `notice`. */
void feed_open(struct board_feed *feed, const struct home *home,
               const char *shared_path, int today, nanos now,
               struct notice *notice);
void feed_close(struct board_feed *feed);
void feed_turn_to(struct board_feed *feed, enum board_page page);
/* Lengthens the board, for a player who has reached its last row. */
void feed_ask_for_more(struct board_feed *feed);
/* Does one slice of the work. */
void feed_work(struct board_feed *feed, nanos now, struct notice *notice);
/* Returns when feed_work() is next due, or NEVER. */
nanos feed_deadline(const struct board_feed *feed, nanos now);
/* Returns a file descriptor, or -1 if there is none. When it is readable, call
 * feed_work(). */
int feed_descriptor(const struct board_feed *feed);

#endif
