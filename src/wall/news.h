/* News is what others did since the player's last visit. Nothing is delivered:
 * it is whatever the shared folder holds that the address book has no note of.
 */
#ifndef WALL_NEWS_H
#define WALL_NEWS_H

#include "boards/standings.h"
#include "wall/wall.h"

#define MOST_NEWS 20
/* How long the admin's announcements and rulings are news. */
#define RULING_NEWS_DAYS 30

enum news_kind {
    NEWS_ANSWER,
    NEWS_CHALLENGE,
    NEWS_DAILY,
    NEWS_WINNER,
    NEWS_RULING
};

struct news_item {
    enum news_kind kind;
    uint64_t hash; /* a challenge's, or one that tells this item from others */
    /* These are for a challenge, or for the answers to one. */
    struct subject subject;
    struct contact who;
    enum meeting meeting; /* how the answer went for the reader */
    int others;           /* how many more have answered */
    uint64_t sent_back;   /* the hash of a new challenge by `who`, or 0 */
    /* These are for a daily. */
    int day;
    struct placing placing;
    /* These are for a season, whose first day is `day`. */
    struct site_player winner;
    struct league league;
    bool is_reader;
    struct ruling ruling; /* an announcement, or a ruling on the reader */
};

struct news {
    int count;
    struct news_item items[MOST_NEWS];
};

/* Adds what is new, until `news` has `most` items, which is MOST_NEWS at the
 * most. The wall must have listed the reader's own mail. Each thing is noted in
 * the wall's address book, so to save that book is to mark the news as read. */
void news_gather(struct wall *wall, const char *shared_path, struct news *news,
                 int most);
/* Removes the items that have this hash. With a hash of 0, it removes the news
 * of that day's daily. */
void news_drop(struct news *news, uint64_t hash, int day);

/* The challenge to open for an item. */
static inline uint64_t
news_item_hash(const struct news_item *item)
{
    return item->sent_back != 0 ? item->sent_back : item->hash;
}

#endif
