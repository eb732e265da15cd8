/* Who is at one table of live matches, or at all of them, as read from their
 * seat files (seat_file.h). Each process shows that it is running by a
 * heartbeat, which updates its file's time. Every `now` here is a Unix time. */
#ifndef BANQUET_ROSTER_H
#define BANQUET_ROSTER_H

#include "banquet/names.h"
#include "banquet/seat_file.h"

#define HEARTBEAT_SECONDS 2 /* between heartbeats */
/* A file that is unchanged for this long is removed. */
#define STALE_FILE_SECONDS 1800
#define ROSTER_MOST_MEMBERS 1024
#define ROSTER_MOST_OF_AN_ACCOUNT 320 /* members with the same uid */
#define NO_MATCH (-1)

/* One person in one match, as their newest seat file shows them. */
struct member {
    struct live_name name;
    struct live_file file;
    struct seat_file seat_file;
    /* The name that others see, from player_shown_name(). */
    char shown_name[NAME_SIZE];
    bool is_read;   /* whether the file has ever been parsed */
    bool is_listed; /* whether the current roster_read() has seen the file */
    /* A cheer is a set phrase sent to the table. These are for
     * table_next_cheer() in table.h: the last `seat_file.cheers` that it saw,
     * and when it last returned this member. */
    int64_t cheers_heard, cheered_at;
};

/* A zeroed roster is empty. */
struct roster {
    struct member *members;
    int count;
    int last_started; /* the highest match number that has a start file */
};

/* Sets `name` as name_in_short() in site/names.h gives it. A name
 * that name_check() refuses becomes "uid N". */
void player_shown_name(struct player player, const char *guest,
                       char name[NAME_SIZE]);
/* Reads the seat files with a recent heartbeat, but no banned player's, and
 * removes our account's stale files. `own` names our seat file. If we are at a
 * table, only that table's files are read, and those of our match or our player
 * are read even with no recent heartbeat. */
void roster_read(struct roster *roster, struct live_folder *live,
                 const struct live_name *own, int64_t now);
/* Reads one member's file again, if it has changed. */
void member_refresh(struct member *member, const struct live_folder *live);
/* Returns the player's entry for the match of that number, or NULL. */
struct member *roster_find(const struct roster *roster, struct player player,
                           int match);
/* Whether the member, who may be NULL, has had a heartbeat in the last 10 s,
 * and their seat file says neither `left` nor `done`. */
bool member_is_here(const struct member *member, int64_t now);
void roster_free(struct roster *roster);

#endif
