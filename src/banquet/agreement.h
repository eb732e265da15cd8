/*
 * The two files that everyone in a match must agree on. The start file says who
 * plays, and the end file how many of their attempts count. Each is written
 * once, by whichever player creates it first.
 */
#ifndef BANQUET_AGREEMENT_H
#define BANQUET_AGREEMENT_H

#include "banquet/roster.h"
#include "rules/match.h"

/* The longest that a new file may take to become visible to everyone. */
#define PATIENCE_SECONDS 10

struct start {
    struct live_name name; /* of the start file */
    const struct rules *rules;
    int64_t seed;
    int people, bots; /* the computer players take the seats after the people */
    struct player player[MOST_SEATS];
};

struct ending {
    int attempts[MOST_SEATS]; /* how many count, for each person's seat */
    int64_t written_at;       /* a Unix time, which ending_read() sets */
};

/* Whether the start file gives this player a seat. */
bool start_lists(const struct start *start, struct player player);
/* The member who has that seat, or NULL if the roster lacks their file. */
struct member *start_member(const struct start *start,
                            const struct roster *roster, int seat);
/* Whether the seat files show that everyone whom the start lists was ready, and
 * that one of them asked for at least `bots` computer players. */
bool start_is_confirmed(const struct start *start, const struct roster *roster);

/* Creating a file does nothing if it exists, so read it afterwards. */
void start_create(const struct live_folder *live, const struct start *start);
void ending_create(const struct live_folder *live, const struct start *start,
                   const struct ending *ending);
/* Reading returns 0, ENOENT, or EINVAL for a file that is malformed or whose
 * owner is not in the match. start_read() also sets `file` to the file's owner,
 * time and version. */
int start_read(const struct live_folder *live, const struct live_name *name,
               struct start *start, struct live_file *file);
int ending_read(const struct live_folder *live, const struct start *start,
                struct ending *ending);

#endif
