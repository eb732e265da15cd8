/* The names of a banquet's files. docs/banquet.md has them all. */
#ifndef BANQUET_NAMES_H
#define BANQUET_NAMES_H

#include <stdbool.h>
#include <stdint.h>

#include "files/file.h"

#define LOBBY_TABLE 0
#define LAST_MATCH_NUMBER 999999999

/* All guests share a uid, and differ by `id`. It is 0 for an account itself. */
struct player {
    int64_t uid;
    uint64_t id;
};

enum live_kind {
    LIVE_SEAT,
    LIVE_KEPT,
    LIVE_START,
    LIVE_LOTS,
    LIVE_END,
    LIVE_KINDS
};

struct live_name {
    uint64_t table;
    int match;
    enum live_kind kind;
    /* A seat's. Each process of a player has a higher `turn`, and so takes
     * over. */
    struct player player;
    int turn;        /* for a agreement, how many names before it were spoilt */
    uint32_t random; /* so that nobody can take the name first */
};

struct name_text {
    char text[FILE_NAME_SIZE];
};

static inline bool
player_equal(struct player a, struct player b)
{
    return a.uid == b.uid && a.id == b.id;
}

/* The same for every case and form of a label, so that two who open it at once
 * meet. */
uint64_t table_id_of(const char *label);
/* What all of one table's names start with. */
struct name_text live_name_prefix(uint64_t table);
struct name_text live_name_format(const struct live_name *name);
/* Takes only what that writes. */
bool live_name_parse(const char *text, struct live_name *name);

#endif
