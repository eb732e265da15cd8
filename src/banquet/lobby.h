/* The lobby is the screen that lists the tables, which are named groups of
 * people who play live matches. */
#ifndef BANQUET_LOBBY_H
#define BANQUET_LOBBY_H

#include "banquet/presence.h"
#include "base/text.h"

#define LOBBY_MOST_TABLES 100

struct table_listing {
    uint64_t id;             /* table_id_of(label) */
    char label[NAME_SIZE];   /* the table's name */
    struct sentence players; /* the names of those who play */
    int seated, watching;    /* how many people play, and how many watch */
    int arrow;               /* the current arrow, from 1; 0 between matches */
};

struct lobby {
    struct presence own; /* our file, which shows that we are in the lobby */
    struct roster roster;
    struct table_listing tables[LOBBY_MOST_TABLES]; /* sorted by label */
    int count;                                      /* of `tables` */
    struct sentence others_in_lobby;                /* their names */
    nanos next_poll; /* when lobby_poll() is next due */
};

/* Shows the others that we are in the lobby, and reads the tables. Returns
 * false if the folder cannot be opened or written. The caller must have zeroed
 * the lobby. `shared_path` is not copied, and is the folder that all players
 * share. */
bool lobby_enter(struct lobby *lobby, const char *shared_path,
                 const struct identity *identity, struct clocks clocks,
                 struct fault *fault);
/* Reads the tables again, and shows the others that we are still here. */
void lobby_poll(struct lobby *lobby, struct clocks clocks);
void lobby_leave(struct lobby *lobby, struct clocks clocks);
/* Counts everyone in the lobby or at a table. `now` is a Unix time. */
int lobby_headcount(const char *shared_path, int64_t now);

#endif
