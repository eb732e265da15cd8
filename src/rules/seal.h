/* What a trial asks for. Only arrows that land as called count towards it. */
#ifndef RULES_SEAL_H
#define RULES_SEAL_H

#include "rules/tally.h"

#define SEALS 3

enum seal_kind {
    SEAL_NONE,
    SEAL_HITS,
    SEAL_RUN,
    SEAL_EARS,
    SEAL_POTS, /* different ones */
    SEAL_GATES,
    SEAL_BANKS,
    SEAL_DOUBLE_BANKS,
    SEAL_RINGS, /* different ones */
    SEAL_POINTS,
    SEAL_WIN,
    SEAL_KINDS
};

struct seal {
    enum seal_kind kind;
    int count;
};

/* Up to the seal's own count. */
int seal_progress(struct seal seal, const struct tally *tally,
                  const struct field *field, bool won);

#endif
