/* How a landing is greeted, and for how long. */
#ifndef THROW_BANNER_H
#define THROW_BANNER_H

#include "game/attempt.h"

struct banner {
    int steps; /* 0 for no pause at all */
    const char *chinese;
    char words[96]; /* empty for none */
    bool festive;
    bool arrow_stays;
};

struct banner banner_for_classic(const struct flight *flight);
/* `handing_over` says that the thrower or the venue changes next. */
struct banner banner_for_match(const struct flight *flight,
                               const struct outcome *outcome,
                               bool handing_over);

#endif
