/* Turns and scoring. A match is its rules, its seed and its attempts. */
#ifndef GAME_MATCH_H
#define GAME_MATCH_H

#include "game/rules.h"

#define MOST_SEATS 8
#define NO_SEAT (-1)
/* Every arrow caught once, and one fumble forgiven. */
#define MOST_ATTEMPTS (2 * ARROWS + 1)

/* How one seat has done so far. */
struct tally {
    int arrows, hits, score;
    int attempts;
    struct outcome outcomes[MOST_ATTEMPTS];
};

struct match {
    const struct rules *rules;
    struct layout layout;
    int seats;
    struct tally tally[MOST_SEATS];
};

void match_begin(struct match *match, const struct rules *rules, int64_t seed,
                 int seats);
bool match_is_over(const struct match *match);

/* These five are about the next attempt, in a match that is not over. */
int match_turn(const struct match *match);
int match_arrow(const struct match *match);
const struct field *match_field(const struct match *match);
int match_offer(const struct match *match, enum call call);
struct outcome match_play(struct match *match, struct attempt attempt);

/* Scores an attempt whose fate is known; match_play() throws, then calls it. */
struct outcome match_score(struct match *match, struct attempt attempt,
                           enum fate fate);
/* Positive if the first ranks higher. A perfect pot beats any score. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* The first seat that none outranks. */
int match_leader(const struct match *match);
/* The leader, or NO_SEAT if another seat ties with it. */
int match_winner(const struct match *match);
/* How an arrow ended; NULL while it is still to throw. */
const struct outcome *tally_arrow(const struct tally *tally, int arrow);
/* The hits in a row, up to the last arrow. */
int tally_run(const struct tally *tally);

#endif
