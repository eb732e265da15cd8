/* A match in progress: whose turn it is, and how each attempt scores. A trial
 * (a puzzle) is also played as a match, and has awards called seals. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/rules.h"
#include "rules/seal.h"

#define MOST_SEATS 8 /* a seat is a player's number in the match, from 0 */
#define NO_SEAT (-1)

struct match {
    const struct rules *rules;
    struct layout layout;
    int arrows, round_arrows; /* each player's arrows: in all, and per round */
    struct seal seals[SEALS]; /* all SEAL_NONE, except in a trial */
    int seats;
    struct tally tally[MOST_SEATS];
};

void match_begin(struct match *match, const struct rules *rules, int64_t seed,
                 int seats);
/* Whether all arrows are thrown, or a one-player trial has all its seals. */
bool match_is_over(const struct match *match);

/* The next four concern the next attempt, so the match must not be over. */
int match_turn(const struct match *match);  /* the seat that throws */
int match_arrow(const struct match *match); /* that seat's arrow, from 0 */
const struct field *match_field(const struct match *match);
int match_points_on_offer(const struct match *match, enum call call);
/* Flies the attempt, adds it to the thrower's tally, and returns how it
 * scored. */
struct outcome match_play(struct match *match, struct attempt attempt);

/* Works like match_play(), for an attempt whose flight is already known. */
struct outcome match_score(struct match *match, struct attempt attempt,
                           const struct flight *flight);
/* Like match_play(), for a banquet, where all throw at once and take no
 * turns. */
int match_points_on_offer_for(const struct match *match, int seat,
                              enum call call);
struct outcome match_play_seat(struct match *match, int seat,
                               struct attempt attempt);

/* Returns > 0 if the first result is better, < 0 if worse, and 0 for a tie.
 * Hitting with all twelve arrows ranks first; otherwise only the score
 * counts. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* Returns the seat in first place. Of several that tie, returns the lowest. */
int match_leader(const struct match *match);
/* Returns a seat's place, counted from 1. Seats that tie share a place. */
int match_place(const struct match *match, int seat);
/* Returns the leader, or NO_SEAT if another seat ties with it. */
int match_winner(const struct match *match);
/* The last three concern seat 0 in a trial, and `seal` indexes `seals`. The
 * progress runs from 0 to the seal's `count`. match_seals() counts those
 * earned. */
int match_seal_progress(const struct match *match, int seal);
bool match_has_seal(const struct match *match, int seal);
int match_seals(const struct match *match);

#endif
