/* The tables that are open, as seen by someone who is choosing one. */
#ifndef BANQUET_LOBBY_H
#define BANQUET_LOBBY_H

#include "banquet/presence.h"
#include "base/text.h"

#define LOBBY_MOST_TABLES 100

struct table_listing {
    uint64_t id;
    char label[NAME_SIZE];
    struct sentence players;
    int seated, watching;
    int arrow; /* 0 between matches */
};

struct lobby {
    struct presence own;
    struct roster roster;
    struct table_listing *tables; /* by label */
    int count;
    struct sentence strollers; /* the others in the lobby */
    nanos next_poll;
};

/* For one that is all zero. */
bool lobby_enter(struct lobby *lobby, const char *shared_path,
                 const struct identity *identity, struct clocks clocks,
                 struct fault *fault);
void lobby_poll(struct lobby *lobby, struct clocks clocks);
void lobby_leave(struct lobby *lobby, struct clocks clocks);
/* How many are in the lobby or at a table. It writes nothing. */
int lobby_headcount(const char *shared_path, int64_t now);

#endif
