/* A stored match: its inputs, never its score. docs/records.md has the text. */
#ifndef GAME_RECORD_H
#define GAME_RECORD_H

#include <stddef.h>

#include "game/match.h"
#include "game/name.h"

#define RECORD_VERSION 1
#define RECORD_MOST_BYTES 65536
/* Room for any record that we write. */
#define RECORD_TEXT_SIZE 2048

enum mode { MODE_MATCH, MODE_DAILY, MODES };

enum rival {
    RIVAL_NONE,
    RIVAL_NOVICE,
    RIVAL_SCHOLAR,
    RIVAL_MASTER,
    RIVAL_HUMAN,
    RIVAL_GHOST, /* a stored game, all of whose attempts are copied in */
    RIVALS
};

extern const char *const mode_words[MODES], *const rival_words[RIVALS],
                                                *const call_words[CALLS];

struct record {
    enum mode mode;
    int64_t seed;
    int64_t began; /* a moment, as in date.h */
    int64_t uid;
    char guest[NAME_SIZE]; /* empty for the account itself */
    enum rival rival;
    int attempts[MOST_PLAYERS];
    struct attempt attempt[MOST_PLAYERS][MOST_ATTEMPTS];
};

void record_begin_match(const struct record *record, struct match *match);
/* What the record holds for the match's next turn, or NULL. */
const struct attempt *record_next_attempt(const struct record *record,
                                          const struct match *match);
/* Throws it all again. */
void record_replay(const struct record *record, struct match *match);
/* Plays an attempt, and writes it down unless the record had it already. */
struct outcome record_play(struct record *record, struct match *match,
                           struct attempt attempt);
/* Sets a fresh record against one player of a finished one. */
void record_add_ghost(struct record *record, const struct record *ghost,
                      int player);

size_t record_format(const struct record *record, char text[RECORD_TEXT_SIZE]);
/* Also throws it again, into `match`. A fault reads "LINE: cause". */
bool record_parse(const char *text, size_t length, struct record *record,
                  struct match *match, struct fault *fault);

#endif
