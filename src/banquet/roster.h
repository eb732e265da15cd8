/* The list of who is at a table or at the whole banquet, read from their seat
 * files. Every `now` here is a Unix time. */
#ifndef BANQUET_ROSTER_H
#define BANQUET_ROSTER_H

#include "banquet/names.h"
#include "banquet/seat_file.h"

#define HEARTBEAT_SECONDS 2
#define STALE_FILE_SECONDS 1800
#define ROSTER_MOST_MEMBERS 1024
#define ROSTER_MOST_OF_AN_ACCOUNT 320
#define NO_MATCH (-1)

/* One person in one match, as their newest seat file shows them. */
struct member {
    struct live_name name;
    struct live_file file;
    struct seat_file seat_file;
    char shown_name[NAME_SIZE];
    bool is_read, is_listed; /* for roster.c: ever parsed; in this listing */
    int64_t cheers_heard, cheered_at; /* kept by table_next_cheer() */
};

/* A zeroed roster is empty. */
struct roster {
    struct member *members;
    int count;
    int last_started; /* the highest match number that has a start file */
};

/* A guest's name or else the account's, made fit to go into a record. */
void player_shown_name(struct player player, const char *guest,
                       char name[NAME_SIZE]);
/* Reads the seat files that have a recent heartbeat, and removes our account's
 * stale files. `own` names our seat file. At a table, only that table is read,
 * and files of our match or of our player need no heartbeat. */
void roster_read(struct roster *roster, struct live_folder *live,
                 const struct live_name *own, int64_t now);
/* Reads one member's file again, if it has changed. */
void member_refresh(struct member *member, const struct live_folder *live);
struct member *roster_find(const struct roster *roster, struct player player,
                           int match);
/* Whether the member, which may be NULL, is still at their match. */
bool member_is_here(const struct member *member, int64_t now);
void roster_free(struct roster *roster);

#endif
