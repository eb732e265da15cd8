/* Guests at the banquet's tables, who play a whole match. */
#ifndef TESTS_PARTY_H
#define TESTS_PARTY_H

#include "banquet/table.h"
#include "bench/bench.h"

#define MOST_TABLES 25
#define MOST_WATCHERS 2
#define MOST_FAILURES 120

/* What the screen said of a release that threw nothing. */
enum excuse {
    EXCUSE_STALL,
    EXCUSE_TOO_SOON,
    EXCUSE_TOO_QUICK,
    EXCUSE_NOT_THE_TURN,
    EXCUSE_NONE,
    EXCUSES
};

struct visitor {
    struct terminal *terminal;
    char name[NAME_SIZE];

    /* Without the emulator, requests are answered by counting them. */
    bool is_blind;
    int cell, matched;
    /* What came meanwhile, and how much of it by each release that proved to
     * have thrown nothing. */
    struct buffer unread;
    size_t unread_at_failure[MOST_FAILURES];
    int failures;

    nanos press_at, release_at; /* or NEVER */
    nanos released;
    int arrow, attempts; /* as far as they have been followed */
    bool awaits_news;    /* of the last release */

    /* The latest stretch with an arrow in the air on this screen, and the sums
     * of them all. */
    nanos flight_from, flight_until, flight_time;
    int flight_frames;

    /* For each player, the release whose name has yet to show here, or 0. */
    nanos unseen[MOST_SEATS];
};

struct party_table {
    /* The players, and then the watchers. */
    struct visitor visitors[MOST_SEATS + MOST_WATCHERS];
    struct banquet_table view; /* the benchmark's own, as one more watcher */
    nanos ready_at, next_look;
};

struct party {
    int tables, watchers; /* the latter at each table */
    /* Players throw one by one, and the first and the watchers time them. */
    struct samples *delays_ms; /* or NULL */
    struct party_table table[MOST_TABLES];
    struct path shared;
    struct rng rng;
    int events;
    /* Of the match itself. */
    nanos time, games_cpu, own_cpu;
    int releases, given_back;
    int excuses[EXCUSES]; /* counted as it disperses */
};

/* Makes a home and a shared folder, which later programs have too. */
void party_open(struct party *party);
void party_seat(struct party *party);
/* It also moves the bytes of the bystanders' terminals. */
void party_play(struct party *party, struct terminal *const *bystanders,
                int count);
/* Ends it. Returns how many screens had the standings of their table's record.
 */
int party_disperse(struct party *party);

#endif
