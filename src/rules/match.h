/* A match in progress: whose turn it is, and how each attempt scores. A trial
 * (a puzzle) is also played as a match, and has awards called seals. A hit is
 * an arrow that goes in by the way that the player called. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/goal.h"
#include "rules/rules.h"
#include "rules/seal.h"
#include "rules/tally.h"

#define MOST_SEATS 8 /* a seat is a player's number in the match, from 0 */
#define NO_SEAT (-1)
#define WAVED_ON_COUNT 10 /* what a station counts if no arrow hits there */

struct match {
    const struct rules *rules;
    struct layout layout;
    int arrows, round_arrows; /* each player's arrows: in all, and per round */
    struct seal seals[SEALS]; /* all SEAL_NONE, except in a trial */
    /* A stage of the Journey has a round of one arrow for each station, and
     * that arrow is thrown again until it hits. A tally's `arrows` then counts
     * the stations passed, and its `score` is the stage's count: the lowest
     * wins. */
    bool is_stage;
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
/* Returns the pots, obstacles and wind for that arrow. */
const struct field *match_field(const struct match *match);
/* Simulates the attempt (one throw), and adds its outcome to the thrower's
 * `tally` of results. */
struct outcome match_play(struct match *match, struct attempt attempt);

/* Works like match_play(), for an attempt whose flight is already known. */
struct outcome match_score(struct match *match, struct attempt attempt,
                           const struct flight *flight);
/* Like match_play(), but plays `seat`'s next arrow whoever's turn it is. A live
 * match needs this, as its players all throw at once. */
struct outcome match_play_seat(struct match *match, int seat,
                               struct attempt attempt);

/* Returns what the seat's next arrow scores if it is a hit with this call. */
int match_points_on_offer(const struct match *match, int seat, enum call call);

/* Returns > 0 if the first result is better, < 0 if worse, and 0 for a tie.
 * Twelve hits out of twelve beat any score; otherwise only the score counts. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* Returns the seat in first place. A tie goes to the lowest seat number. */
int match_leader(const struct match *match);
/* Returns a seat's place, counted from 1. Seats that tie share a place. */
int match_place(const struct match *match, int seat);
/* Returns the leader, or NO_SEAT if another seat ties with it. */
int match_winner(const struct match *match);
/* These concern the player of a trial, who is seat 0. `seal` is an index into
 * `seals`. A seal's progress runs from 0 to that seal's `count`. */
int match_seal_progress(const struct match *match, int seal);
bool match_has_seal(const struct match *match, int seal);
int match_seals(const struct match *match); /* how many are earned */

#endif
