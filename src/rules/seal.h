/* A seal is one aim of a trial. Only arrows that land as called count. */
#ifndef RULES_SEAL_H
#define RULES_SEAL_H

#include "rules/tally.h"

#define SEALS 3

enum seal_kind {
    SEAL_NONE,
    SEAL_HITS,
    SEAL_RUN,
    SEAL_EARS,
    SEAL_POTS, /* hits in different pots */
    SEAL_GATES,
    SEAL_BANKS,
    SEAL_DOUBLE_BANKS,
    SEAL_RINGS, /* different rings threaded */
    SEAL_POINTS,
    SEAL_WIN,
    SEAL_KINDS
};

struct seal {
    enum seal_kind kind;
    int count;
};

/* Returns how much of the seal is done, from 0 to `seal.count`. */
int seal_progress(struct seal seal, const struct tally *tally,
                  const struct field *field, bool won);

#endif
