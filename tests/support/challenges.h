/* Ready-made challenges, in the folder that TOUHU_SCORES names, on SOME_DAY. */
#ifndef TESTS_CHALLENGES_H
#define TESTS_CHALLENGES_H

#include "support/fixtures.h"
#include "wall/news.h"
#include "wall/sending.h"

#define NOON ((int64_t)SOME_DAY * SECONDS_PER_DAY + SECONDS_PER_DAY / 2)
#define EVERYONE (&(struct contact){UID_EVERYONE, ""})

/* Makes the subfolders that `touhu-host setup` does. */
void make_boxes(const char *shared_path);
/* The same name gives the same home, while the shared folder is the same. */
struct home home_of_guest(const char *name);
/* A match, stage 1 or trial 1, with a letter for each arrow as in
 * play_arrows(). Each begins later than the last. */
struct record game_of(const struct home *home, enum mode mode,
                      const char *arrows);
bool try_to_send(const struct home *home, const struct record *game,
                 const struct contact *addressee, int64_t now, uint64_t *hash,
                 struct fault *fault);
/* Sends a game_of() at NOON, and returns its hash. */
uint64_t send_game(const struct home *home, enum mode mode, const char *arrows,
                   const struct contact *addressee);
/* Plays and posts a first try at NOON. */
void answer_challenge(const struct home *home, uint64_t hash,
                      const char *arrows);

#endif
