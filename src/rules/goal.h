/* A goal is what a throw should achieve: the opening to land in, and any path
 * that it must take. In the masks, bit i stands for the field's body i. */
#ifndef RULES_GOAL_H
#define RULES_GOAL_H

#include "rules/attempt.h"

/* A goal with only `fate` set accepts any path. */
struct goal {
    enum fate fate; /* FATE_POT for the mouth, or FATE_EAR for a side tube */
    int banks; /* at least this many bounces off a gong, a drum or a turtle */
    unsigned threads; /* gates or rings, of which it must pass through one */
    unsigned excluded_pots; /* pots that do not count */
};

static inline struct goal
goal_of(enum fate fate)
{
    return (struct goal){.fate = fate};
}

/* What a throw must do to be a hit, after this call. */
struct goal goal_of_call(const struct field *field, enum call call);
/* Returns the call that a throw needs, to be a hit as it meets this goal. */
enum call goal_call(struct goal goal, const struct field *field);
bool goal_is_met(struct goal goal, const struct flight *flight);

#endif
