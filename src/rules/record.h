/* A stored match: its inputs, never its score. */
#ifndef RULES_RECORD_H
#define RULES_RECORD_H

#include "base/name.h"
#include "rules/match.h"
#include "rules/mode.h"
#include "rules/trial.h"

/* Why a banquet's result may not be the one that the other players have. */
enum doubt {
    DOUBT_EARLY,       /* it was stored before the match had ended */
    DOUBT_UNWRITTEN,   /* a player could not write to the shared folder */
    DOUBT_CLOCK,       /* a player's clock was far ahead */
    DOUBT_DISPUTED,    /* the players disagree on which throws count */
    DOUBT_UNCONFIRMED, /* the end file, or a throw it counts, was not read */
    DOUBTS
};

#define DOUBT_BIT(doubt) (1U << (doubt))

struct seat {
    enum occupant occupant;
    char name[NAME_SIZE]; /* may be empty; stored for ghosts and banquets */
    bool untimed;         /* set only at a banquet */
    int attempts;
    struct attempt attempt[MOST_ATTEMPTS];
};

struct record {
    const struct rules *rules;
    int64_t seed;
    int64_t began; /* a Unix time */
    int64_t uid;
    char guest[NAME_SIZE]; /* empty for the account itself */
    bool untimed;          /* the owner threw at least one untimed arrow */
    enum mode mode;
    unsigned doubts; /* DOUBT_BITs; with any, the match has no winner */
    int seats;
    struct seat seat[MOST_SEATS];
    struct trial trial; /* set only if the mode has a scene */
};

/* Returns this occupant's first seat, or NO_SEAT. The owner always has one. */
int record_find_seat(const struct record *record, enum occupant occupant);
/* Returns the first occupant other than the owner, or OCCUPANT_NOBODY. */
enum occupant record_opponent(const struct record *record);
/* Does nothing for OCCUPANT_NOBODY, or if every seat is taken. */
void record_add_seat(struct record *record, enum occupant occupant);
/* Adds a finished seat of `stored` as a ghost; copies its rules and seed. */
void record_add_ghost(struct record *record, const struct record *stored,
                      int seat);

/* Sets the trial and seats its rival. Only the owner may be seated so far. */
void record_set_trial(struct record *record, const struct trial *trial);
void record_begin_match(const struct record *record, struct match *match);
/* Begins the match and plays every stored attempt. */
void record_replay(const struct record *record, struct match *match);
/* Returns the stored attempt for the match's next turn, or NULL. */
const struct attempt *record_next_attempt(const struct record *record,
                                          const struct match *match);
/* Writes down the match's next attempt, unless the record has it already. */
void record_add_attempt(struct record *record, const struct match *match,
                        struct attempt attempt);
/* Forgets the match's next attempt, if it was written down already. */
void record_take_back(struct record *record, const struct match *match);
/* Returns the owner's tally in a match that came from this record. */
const struct tally *record_own_tally(const struct record *record,
                                     const struct match *match);
/* Counts a seat's arrows whose result is known. In a record that was stored
 * early, another player's last passes stand for arrows still to be thrown. */
int record_known_arrows(const struct record *record, const struct match *match,
                        int seat);

#endif
