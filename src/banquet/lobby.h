/* The lobby, where someone who is choosing a table sees the open ones. */
#ifndef BANQUET_LOBBY_H
#define BANQUET_LOBBY_H

#include "banquet/presence.h"
#include "base/text.h"

#define LOBBY_MOST_TABLES 100

struct table_listing {
    uint64_t id;
    char label[NAME_SIZE];
    struct sentence players; /* the names of those seated */
    int seated, watching;
    int arrow; /* the current arrow, from 1; 0 between matches */
};

struct lobby {
    struct presence own;
    struct roster roster;
    struct table_listing tables[LOBBY_MOST_TABLES]; /* sorted by label */
    int count;
    struct sentence others_in_lobby; /* their names */
    nanos next_poll;
};

/* The caller must have zeroed the lobby. */
bool lobby_enter(struct lobby *lobby, const char *shared_path,
                 const struct identity *identity, struct clocks clocks,
                 struct fault *fault);
void lobby_poll(struct lobby *lobby, struct clocks clocks);
void lobby_leave(struct lobby *lobby, struct clocks clocks);
/* Counts the people in the lobby and at the tables, and changes no file. */
int lobby_headcount(const char *shared_path, int64_t now);

#endif
