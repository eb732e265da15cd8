/* Turns and scoring. A match is its rules, its seed and its attempts. */
#ifndef RULES_MATCH_H
#define RULES_MATCH_H

#include "rules/rules.h"
#include "rules/seal.h"

#define MOST_SEATS 8 /* a seat is one player's position in a match, from 0 */
#define NO_SEAT (-1)

struct match {
    const struct rules *rules;
    struct layout layout;
    int arrows, round_arrows; /* per seat; a trial has one short round */
    struct seal seals[SEALS]; /* only a trial has seals */
    int seats;
    struct tally tally[MOST_SEATS];
};

void match_begin(struct match *match, const struct rules *rules, int64_t seed,
                 int seats);
/* A trial with no rival is also over once all its seals are earned. */
bool match_is_over(const struct match *match);

/* These five concern the next attempt, so the match must not be over. */
int match_turn(const struct match *match);  /* the seat that throws */
int match_arrow(const struct match *match); /* from 0 */
const struct field *match_field(const struct match *match);
int match_points_on_offer(const struct match *match, enum call call);
struct outcome match_play(struct match *match, struct attempt attempt);

/* Works like match_play(), for an attempt whose flight is already known. */
struct outcome match_score(struct match *match, struct attempt attempt,
                           const struct flight *flight);
/* These two take a seat, since at a banquet there are no turns. */
int match_points_on_offer_for(const struct match *match, int seat,
                              enum call call);
struct outcome match_play_seat(struct match *match, int seat,
                               struct attempt attempt);

/* Returns > 0 if the first result is better. Twelve hits beat any score. */
int match_compare(int hits, int score, int other_hits, int other_score);
/* Returns the first seat that no other seat outranks. */
int match_leader(const struct match *match);
/* Returns a seat's place, counted from 1. Seats that tie share a place. */
int match_place(const struct match *match, int seat);
/* Returns the leader, or NO_SEAT if another seat ties with it. */
int match_winner(const struct match *match);
/* These three concern a trial's first seat; match_seals() counts its seals. */
int match_seal_progress(const struct match *match, int seal);
bool match_has_seal(const struct match *match, int seal);
int match_seals(const struct match *match);

#endif
