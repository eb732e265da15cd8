/* The two files that settle a live match (see docs/banquet.md). The start file
 * says who plays, and the end file how many of each player's attempts (throws,
 * or passes for arrows not thrown in time) count. Each is written once, by
 * whoever creates it first. */
#ifndef BANQUET_AGREEMENT_H
#define BANQUET_AGREEMENT_H

#include "banquet/roster.h"
#include "rules/match.h"

/* The longest that a new file may take to become visible to everyone. */
#define PATIENCE_SECONDS 10

/* The contents of a start file. */
struct start {
    struct live_name name; /* of the start file */
    const struct rules *rules;
    int64_t seed;     /* the number from which the match's scenes are made */
    int people, bots; /* bots are computer players, numbered after the people */
    /* The people; a "seat" is an index here. */
    struct player player[MOST_SEATS];
};

/* The contents of an end file. */
struct ending {
    int attempts[MOST_SEATS]; /* how many count, for each person's seat */
    int64_t written_at;       /* a Unix time, which ending_read() sets */
};

/* Whether the start file gives this player a seat. */
bool start_lists(const struct start *start, struct player player);
/* Returns the entry in `roster` (the people at the table) for the person in
 * that seat, or NULL. */
struct member *start_member(const struct start *start,
                            const struct roster *roster, int seat);
/* Whether the roster shows that every person in the start file was ready, and
 * that one of them asked for at least `start->bots` computer players. */
bool start_is_confirmed(const struct start *start, const struct roster *roster);

/* These two do nothing if the file exists, so read it back afterwards. */
void start_create(const struct live_folder *live, const struct start *start);
void ending_create(const struct live_folder *live, const struct start *start,
                   const struct ending *ending);
/* These two return 0, ENOENT, or EINVAL for a file that is malformed or whose
 * owner is not in the match. start_read() also puts the file's owner and time
 * in `file`. */
int start_read(const struct live_folder *live, const struct live_name *name,
               struct start *start, struct live_file *file);
int ending_read(const struct live_folder *live, const struct start *start,
                struct ending *ending);

#endif
