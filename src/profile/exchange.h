/* The player's dealings in challenges during one visit. */
#ifndef PROFILE_EXCHANGE_H
#define PROFILE_EXCHANGE_H

#include "profile/storage.h"
#include "wall/news.h"

struct exchange {
    struct challenge challenge; /* the one that was last opened */
    /* A practice try at it has just ended, for its page to show once. */
    bool try_is_practice;
    struct result tried;
    /* A finished answer, or a finished game with an addressee. It is sent once
     * nothing moves, as its last arrow may yet be given back. */
    bool is_owed, was_sent;
    struct record owed;
    struct news news; /* what the title has still to show */
    /* A guest with no name has had the news. They keep no note of what it was.
     */
    bool is_told;
};

/* Call it for each save of a game. */
void exchange_note_save(struct exchange *exchange, const struct record *game,
                        bool finished);
/* Sends what is owed, if anything. `now` is a Unix time. */
void exchange_deliver(struct exchange *exchange, struct storage *storage,
                      int64_t now, struct notice *notice);
/* Sends one of the player's games, and makes it the `challenge`. */
bool exchange_send(struct exchange *exchange, const struct storage *storage,
                   const struct record *game, const struct contact *addressee,
                   int64_t now, struct fault *fault);
/* Returns the player's first try at the challenge, as far as it was played. Any
 * later try is practice, and so is one at their own challenge. */
struct record exchange_next_try(const struct exchange *exchange,
                                const struct storage *storage, int64_t now);

#endif
