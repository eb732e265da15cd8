/* Where each player's next attempt (throw) comes from. A seat is a player's
 * number, and a record is a stored game. */
#ifndef RULES_SEATS_H
#define RULES_SEATS_H

#include "rules/model.h"
#include "rules/record.h"

enum source {
    SOURCE_KEYBOARD, /* a person at this terminal, by key, mouse or touch */
    SOURCE_MODEL,    /* a computer player */
    SOURCE_RECORD,   /* a stored game, or another player's published throws */
};

/* Returns how well a computer player throws, or NULL for any other occupant. */
const struct skill *occupant_skill(enum occupant occupant,
                                   const struct rules *rules);
/* When `watching` a replay, every attempt comes from the record. */
enum source seat_source(const struct record *record, int seat, bool watching);
/* Whether the seat's player is at this keyboard: the person who stores the
 * game, or their friend. */
bool seat_is_person(const struct record *record, int seat);
/* Returns the next attempt. It must be a computer player's turn. */
struct attempt seat_model_attempt(const struct record *record,
                                  const struct match *match);
/* Has a simulated player finish a match of one seat, and adds the attempts to
 * `seat`. */
void seat_play_out(struct seat *seat, const struct skill *skill, uint64_t seed,
                   struct match *match);

#endif
