/* Where each seat's next attempt comes from. */
#ifndef RULES_SEATS_H
#define RULES_SEATS_H

#include "rules/model.h"
#include "rules/record.h"

enum source {
    SOURCE_KEYBOARD,
    SOURCE_MODEL,  /* a computer player */
    SOURCE_RECORD, /* an attempt that is stored already */
};

/* Returns NULL unless the occupant is one of the computer's players. */
const struct skill *occupant_skill(enum occupant occupant);
/* A watcher holds no seat, so for them every attempt comes from the record. */
enum source seat_source(const struct record *record, int seat, bool watching);
/* Whether the seat is, or was, played at the owner's keyboard. */
bool seat_is_person(const struct record *record, int seat);
/* Returns the next attempt. It must be the turn of a computer's player. */
struct attempt seat_model_attempt(const struct record *record,
                                  const struct match *match);

#endif
