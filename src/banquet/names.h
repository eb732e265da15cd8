/* The names of the files that players of live matches exchange. Each person has
 * a seat file, and each match a start and an end file: see docs/banquet.md. A
 * table is a named group of such players, and the lobby is the screen that
 * lists the tables. */
#ifndef BANQUET_NAMES_H
#define BANQUET_NAMES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

#define LOBBY_TABLE 0 /* the table id of someone who is at no table */
#define LAST_MATCH_NUMBER 999999999

struct player {
    int64_t uid;
    /* Tells apart the ssh visitors who share one uid. Someone who only watches
     * a table gets a random one. It is 0 for anyone else. */
    uint64_t id;
};

enum live_kind { LIVE_SEAT, LIVE_START, LIVE_END, LIVE_KINDS };

/* The parts of a name. Only a seat file's name has `player` and `random`. */
struct live_name {
    uint64_t table; /* from table_id_of() */
    int match; /* counts the matches at that table from 1; 0 in the lobby */
    enum live_kind kind;
    struct player player;
    /* For a seat file, this rises each time that the player comes to the table
     * in a new process. For a start file, it is how many invalid start files
     * came before. */
    int serial;
    uint32_t random; /* keeps anyone else from taking the name first */
};

static inline bool
player_equal(struct player a, struct player b)
{
    return a.uid == b.uid && a.id == b.id;
}

/* Hashes a table's name, ignoring letter case and Unicode form. */
uint64_t table_id_of(const char *label);
/* Returns the text that the names of all of a table's files start with. */
struct sentence live_name_prefix(uint64_t table);
struct sentence live_name_format(const struct live_name *name);
/* Accepts only the exact text that live_name_format() gives. */
bool live_name_parse(const char *text, struct live_name *name);
/* Whether seat file `a` is from a later process of its player than `b` is,
 * judging by `serial` and then by `random`. */
bool live_name_is_newer(const struct live_name *a, const struct live_name *b);

/* Reads the number after the next space or dash, moves `*text` past it, and
 * returns it, capped at `most`. It never fails: to check a text, write the
 * numbers out again and compare the result with the text. */
uint64_t scan_next_number(const char **text, int base, uint64_t most);

#endif
