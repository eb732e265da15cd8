/* Turns and scoring. A match is its seed and its attempts, and nothing else. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/layout.h"
#include "physics/flight.h"

/* Changes with any change to a layout, a flight or a score. */
#define RULES_VERSION 1
#define MOST_PLAYERS 2
/* Every arrow caught once, and one fumble forgiven. */
#define MOST_ATTEMPTS (2 * ARROWS + 1)

enum call { CALL_MOUTH, CALL_EAR, CALLS };

struct attempt {
    enum call call;
    struct launch launch;
    bool fumbled;
};

enum feat {
    /* The hits. */
    FEAT_FIRST,
    FEAT_RUNNING,
    FEAT_SCATTERED,
    FEAT_LAST,
    /* The misses. */
    FEAT_LUCK,
    FEAT_MISS,
    FEAT_FUMBLE,
    /* The arrow is thrown again. */
    FEAT_CAUGHT,
    FEAT_FORGIVEN,
    FEATS
};

struct outcome {
    struct attempt attempt;
    int arrow; /* from 0 */
    enum feat feat;
    int points;
};

struct player {
    int arrows, hits, score;
    int attempts;
    struct outcome outcomes[MOST_ATTEMPTS];
};

struct match {
    struct layout layout;
    int players;
    struct player player[MOST_PLAYERS];
};

void match_begin(struct match *match, int64_t seed, int players);
bool match_is_over(const struct match *match);

/* These four are about the next attempt, in a match that is not over. */
int match_turn(const struct match *match);
const struct field *match_field(const struct match *match);
int match_offer(const struct match *match, enum call call);
struct outcome match_play(struct match *match, struct attempt attempt);

/* Scores an attempt whose fate is known; match_play() throws, then calls it. */
struct outcome match_score(struct match *match, struct attempt attempt,
                           enum fate fate);
/* Positive if the first ranks higher. A perfect pot beats any score. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* The winner's number, or -1 for a tie. */
int match_winner(const struct match *match);
/* How an arrow ended; NULL while it is still to throw. */
const struct outcome *player_arrow(const struct player *player, int arrow);
enum fate call_goal(enum call call);

static inline bool
feat_is_hit(enum feat feat)
{
    return feat <= FEAT_LAST;
}

static inline bool
feat_spends_arrow(enum feat feat)
{
    return feat < FEAT_CAUGHT;
}

#endif
