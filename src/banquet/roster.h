/* Who is at one table, or at any, by the files that they keep. */
#ifndef BANQUET_ROSTER_H
#define BANQUET_ROSTER_H

#include "banquet/names.h"
#include "banquet/seat_file.h"

#define HEARTBEAT_SECONDS 2
#define SILENT_SECONDS 10
/* After this long, a file's owner removes it. */
#define CLEARED_SECONDS 1800
#define ROSTER_MOST_MEMBERS 1024
#define ROSTER_MOST_OF_AN_ACCOUNT 320
#define NO_MATCH (-1)

/* One player in one match, by their newest file. */
struct member {
    struct live_name name;
    struct live_file file;
    struct seat_file seat_file;
    char shown_name[NAME_SIZE];
    bool is_read, is_listed;
    int64_t cheers_heard, cheered_at;
};

/* All zero is an empty one. */
struct roster {
    struct member *members;
    int count;
    int last_started; /* the highest match that has a start */
};

/* Which files to take: those of the living, and beside them those of this
 * match, or this player. */
struct roster_call {
    const char *prefix;
    int match;
    const struct player *player; /* or NULL */
    int64_t own_uid;             /* whose dead files are cleared on the way */
};

/* A guest's name or the account's. It goes into records, so it is one that
 * name_check() takes. */
void player_shown_name(struct player player, const char *guest,
                       char name[NAME_SIZE]);
void roster_take(struct roster *roster, struct live *live,
                 struct roster_call call, int64_t now);
/* Reads one member's file again, if it has changed. */
void member_refresh(struct member *member, const struct live *live);
struct member *roster_find(const struct roster *roster, struct player player,
                           int match);
bool member_is_here(const struct member *member, int64_t now);
void roster_free(struct roster *roster);

#endif
