/* The names of a banquet's files, which docs/banquet.md describes. */
#ifndef BANQUET_NAMES_H
#define BANQUET_NAMES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

#define LOBBY_TABLE 0
#define LAST_MATCH_NUMBER 999999999

struct player {
    int64_t uid;
    uint64_t id; /* tells an account's guests apart; 0 for the account itself */
};

enum live_kind { LIVE_SEAT, LIVE_START, LIVE_END, LIVE_KINDS };

/* The parts of a name. Only a seat file's name has `player` and `random`. */
struct live_name {
    uint64_t table;
    int match;
    enum live_kind kind;
    struct player player;
    int serial;      /* counts a player's processes, or tries at a start file */
    uint32_t random; /* keeps anyone else from taking the name first */
};

static inline bool
player_equal(struct player a, struct player b)
{
    return a.uid == b.uid && a.id == b.id;
}

/* A table's id is a hash of its label, in any letter case or Unicode form. */
uint64_t table_id_of(const char *label);
/* The text that all of one table's names start with. */
struct sentence live_name_prefix(uint64_t table);
struct sentence live_name_format(const struct live_name *name);
/* Accepts only the exact text that live_name_format() gives. */
bool live_name_parse(const char *text, struct live_name *name);
/* Whether seat file `a` is from a later process of its player than `b` is. */
bool live_name_is_newer(const struct live_name *a, const struct live_name *b);

/* Reads the number after the next space or dash, up to `most`. It checks
 * nothing, so callers format what they read and compare it with the text. */
uint64_t scan_next_number(const char **text, int base, uint64_t most);

#endif
