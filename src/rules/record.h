/* A record is a stored game. It holds the players' attempts (throws), from
 * which the score is computed afresh. Its owner is the person who stored it,
 * and a seat is one player's place in it. A banquet is a live match on a
 * server. */
#ifndef RULES_RECORD_H
#define RULES_RECORD_H

#include "base/name.h"
#include "rules/contact.h"
#include "rules/match.h"
#include "rules/mode.h"
#include "rules/outfit.h"
#include "rules/rivals.h"
#include "rules/trial.h"

/* Why a banquet's result may not be the one that the other players have. */
enum doubt {
    DOUBT_EARLY,       /* it was stored before the match had ended */
    DOUBT_UNWRITTEN,   /* a player could not publish their throws */
    DOUBT_CLOCK,       /* a player's clock was far ahead */
    DOUBT_DISPUTED,    /* the players disagree on which throws count */
    DOUBT_UNCONFIRMED, /* the agreed final list of throws could not be read */
    DOUBTS
};

#define DOUBT_BIT(doubt) (1U << (doubt))

struct seat {
    enum occupant occupant;
    /* The name may be empty. It is stored only at banquets, and for a ghost
     * (see record_add_ghost()). */
    char name[NAME_SIZE];
    bool untimed; /* at a banquet, this player set the power by hand */
    int attempts;
    struct attempt attempt[STAGE_MOST_ATTEMPTS];
    struct outfit outfit;
};

struct record {
    const struct rules *rules;
    /* The seed generates the pots, obstacles and wind. It is 0 in a trial, and
     * on the Journey it is the number of the stage. */
    int64_t seed;
    int64_t began; /* a Unix time */
    int day_shift; /* the site's date then, minus UTC's: -1, 0 or 1 */
    int64_t uid;   /* the owner's Unix account */
    /* That account's name, or "". Only a posted copy has it, since a uid can
     * pass to someone else. */
    struct account_name account;
    /* The table's name, in the posted copy of one player's part in a banquet.
     */
    char table[NAME_SIZE];
    char guest[NAME_SIZE]; /* the owner's name if an ssh visitor, or "" */
    bool untimed;          /* the owner set some arrow's power by hand */
    bool is_practice; /* the game is never ranked, as when a program made it */
    /* The game is a challenge to `addressee`, or is sent as one when it ends.
     */
    bool is_addressed;
    struct contact addressee;
    uint64_t answers; /* the hash of the challenge that it answers, or 0 */
    enum mode mode;
    unsigned doubts; /* DOUBT_BITs; with any, the match has no winner */
    int seats;
    struct seat seat[MOST_SEATS];
    struct trial trial; /* set only if the game is a trial (a puzzle) */
};

/* Sets when the game began, and with that its day in the local time zone. */
void record_set_start(struct record *record, int64_t unix_time);
/* Returns the day on which the game began, as base/date.h counts days. */
int record_day(const struct record *record);

/* Returns this occupant's first seat, or NO_SEAT. The owner always has one. */
int record_find_seat(const struct record *record, enum occupant occupant);
/* Returns the first occupant other than the owner, or OCCUPANT_NOBODY. */
enum occupant record_opponent(const struct record *record);
/* Does nothing for OCCUPANT_NOBODY, or if every seat is taken. */
void record_add_seat(struct record *record, enum occupant occupant);
/* Adds a "ghost", an opponent that repeats the attempts of `seat` in `stored`,
 * who must have thrown every arrow. The rules and the seed are copied from
 * `stored` too, and so is the name. On the Journey, a name that is also a
 * character's (rules/rivals.h) gets a small first letter, to differ from it. */
void record_add_ghost(struct record *record, const struct record *stored,
                      int seat);
/* These two add a ghost to a stage of the Journey. Only the last stage of a
 * province has a rival. */
void record_add_rival(struct record *record);
void record_add_master(struct record *record);
/* Returns which rival or master is in a seat, or else NO_CHARACTER. */
int record_character(const struct record *record, int seat);

/* Makes the record a game of this trial, and adds the trial's opponent if it
 * has one. The owner must be the only seat so far. */
void record_set_trial(struct record *record, const struct trial *trial);
/* Returns the game as if its owner had played it with no opponent but a trial's
 * own rival. A daily or a banquet becomes a match. */
struct record record_alone(const struct record *record);
/* Sets `match` to the start of the record's game, with no attempt played. */
void record_begin_match(const struct record *record, struct match *match);
/* Begins the match and plays every stored attempt. */
void record_replay(const struct record *record, struct match *match);
/* Returns the stored attempt for the match's next turn, or NULL. */
const struct attempt *record_next_attempt(const struct record *record,
                                          const struct match *match);
/* Stores `attempt` for the match's next turn, unless one is stored already. */
void record_add_attempt(struct record *record, const struct match *match,
                        struct attempt attempt);
/* Removes the attempt that is stored for the match's next turn, if any. */
void record_take_back(struct record *record, const struct match *match);
/* Returns the owner's results in a match that was begun from this record. */
const struct tally *record_own_tally(const struct record *record,
                                     const struct match *match);
/* Counts a seat's arrows whose result is known. With DOUBT_EARLY, the arrows
 * that others had yet to throw are stored as passes (arrows never thrown), and
 * are not counted. */
int record_known_arrows(const struct record *record, const struct match *match,
                        int seat);

#endif
