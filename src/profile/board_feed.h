/*
 * Keeps one board up to date for a screen. The work is done in slices, between
 * which keys are heard, however much lies in the shared folder or at home.
 */
#ifndef PROFILE_BOARD_FEED_H
#define PROFILE_BOARD_FEED_H

#include "base/nanos.h"
#include "boards/standings.h"
#include "files/folder_watch.h"
#include "widgets/notice.h"

enum board_page { PAGE_TODAY, PAGE_BEST, PAGE_OWN, PAGES };

/* All zero, but for the page, until feed_open(). */
struct board_feed {
    enum board_page page;
    struct board board; /* the last that was finished */
    bool has_board, has_more;
    struct standings standings;

    bool is_open, published, searching;
    bool is_shared; /* there was a shared folder when it opened */
    bool stale;     /* the board must be made again */
    bool changed;   /* the folder has, since its names were read */
    int most;
    const char *shared_path;
    struct board_search search;
    struct folder_watch watch;
    nanos last_look;
};

void feed_open(struct board_feed *feed, const struct home *home,
               const char *shared_path, int today, nanos now,
               struct notice *notice);
void feed_close(struct board_feed *feed);
void feed_turn_to(struct board_feed *feed, enum board_page page);
/* For a player who has come to the end of the rows. */
void feed_ask_for_more(struct board_feed *feed);
/* One slice. */
void feed_work(struct board_feed *feed, nanos now, struct notice *notice);
/* Where the system cannot tell of every new file, it looks once a second. */
nanos feed_deadline(const struct board_feed *feed, nanos now);
/* Readable when feed_work() has news; -1 for none. */
int feed_descriptor(const struct board_feed *feed);

#endif
