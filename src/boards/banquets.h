/* The results of banquets (live matches) on the boards. Each person posts only
 * their own throws, so a row is as trustworthy as a daily's. The rows that have
 * the same seed are one match. */
#ifndef BOARDS_BANQUETS_H
#define BOARDS_BANQUETS_H

#include "boards/shared.h"

/* It is ready to begin when zeroed. */
struct banquet_search {
    struct board board; /* in order once the search is done */
    bool done;
    int next; /* an index in the shared folder's `banquets` */
    struct hashmap seats, account_rows, account_waste;
};

/* Reads some of one day's banquets. Returns false if memory ran out. */
bool banquets_search_more(struct banquet_search *search,
                          const struct shared *shared, int day);
void banquets_search_free(struct banquet_search *search);

/* Brings the posting of the player's part in a banquet up to date. `posted` is
 * zeroed before the first call for each match. A match with nobody else, or
 * whose result is in doubt, is not posted or is taken down. */
bool banquets_post(const char *shared_path, const struct home *home,
                   const struct record *banquet, const char *table,
                   struct posting *posted, struct fault *fault);

#endif
