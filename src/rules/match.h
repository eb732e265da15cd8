/* Turns and scoring. A match is its rules, its seed and its attempts. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/rules.h"
#include "rules/seal.h"

#define MOST_SEATS 8
#define NO_SEAT (-1)

struct match {
    const struct rules *rules;
    struct layout layout;
    int arrows, round_arrows; /* for each seat; a trial has one short round */
    struct seal seals[SEALS]; /* a trial's */
    int seats;
    struct tally tally[MOST_SEATS];
};

void match_begin(struct match *match, const struct rules *rules, int64_t seed,
                 int seats);
/* A trial with no rival is also over once all its seals are earned. */
bool match_is_over(const struct match *match);

/* These five are about the next attempt, in a match that is not over. */
int match_turn(const struct match *match);
int match_arrow(const struct match *match);
const struct field *match_field(const struct match *match);
int match_offer(const struct match *match, enum call call);
struct outcome match_play(struct match *match, struct attempt attempt);

/* Scores an attempt whose flight is known; match_play() throws, then calls it.
 */
struct outcome match_score(struct match *match, struct attempt attempt,
                           const struct flight *flight);
/* At a banquet there are no turns, and each seat goes on by itself. */
int match_offer_to(const struct match *match, int seat, enum call call);
struct outcome match_play_seat(struct match *match, int seat,
                               struct attempt attempt);

/* Positive if the first ranks higher. A perfect pot beats any score. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* The first seat that none outranks. */
int match_leader(const struct match *match);
/* From 1. Seats that tie share a place. */
int match_place(const struct match *match, int seat);
/* The leader, or NO_SEAT if another seat ties with it. */
int match_winner(const struct match *match);
/* In a trial, how far the first seat has got with one seal, and how many it
 * has. */
int match_seal_progress(const struct match *match, int seal);
bool match_has_seal(const struct match *match, int seal);
int match_seals(const struct match *match);

#endif
