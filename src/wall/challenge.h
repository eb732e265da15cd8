/* A challenge is one player's finished game, and an answer is another's game on
 * the same layout that names the challenge's hash. */
#ifndef WALL_CHALLENGE_H
#define WALL_CHALLENGE_H

#include "home/totals.h"
#include "wall/contact.h"

#define SHORT_CODE_DIGITS 6

/* What one player achieved. */
struct result {
    int hits, score, seals;
    int attempts;
    bool untimed;
};

/* Enough of a challenge to say in words what is played. */
struct subject {
    enum mode mode;
    const struct rules *rules;
    int64_t seed;
    char title[sizeof(struct trial){0}.title]; /* of a trial */
};

struct challenge {
    uint64_t hash;
    struct contact sender;
    struct record record; /* as record_alone() leaves it */
    struct result result;
    struct subject subject;
};

/* The sender is the game's owner. Fails if their game is unfinished. */
bool challenge_of_game(const struct record *game, struct challenge *challenge,
                       struct fault *fault);
/* Does the same for a record that is already alone, and was replayed into
 * `match`. */
void challenge_of_replay(const struct record *alone, const struct match *match,
                         struct challenge *challenge);
/* Returns the code by which a server knows the challenge with this hash. */
struct sentence challenge_code(uint64_t hash);
/* Whether a code that digits_in() has tidied is that one. */
bool challenge_has_code(uint64_t hash, const char *code);

/* Whether it is a trial that a player has made. */
bool challenge_is_shot(const struct challenge *challenge);
/* Returns a hash by which a strike knows the challenge if it is sent anew. It
 * is of a shot's scene, whoever sends that, and otherwise of the sender and
 * their throws. */
uint64_t challenge_content_hash(const struct challenge *challenge);
/* Whether the admin has struck it, or has banned its sender. */
bool challenge_is_barred(const struct challenge *challenge);

/* Returns an answer with no throws yet. Except in a trial, the sender's ghost
 * plays too. */
struct record challenge_new_answer(const struct challenge *challenge,
                                   const struct home *home, int64_t now);
bool challenge_is_answered_by(const struct challenge *challenge,
                              const struct record *answer);

/* Returns the result of the first seat. */
struct result result_of(const struct record *record, const struct match *match);
/* Returns > 0 if `a` is better, < 0 if it is worse, and 0 for a tie. */
int result_compare(enum mode mode, struct result a, struct result b);
/* Returns how `own` fares. An untimed game is easier, so against a timed one it
 * can only lose, and otherwise gives NO_MEETING. */
enum meeting result_meeting(enum mode mode, struct result own,
                            struct result other);

#define NO_MEETING MEETING_KINDS

#endif
