/* Who a guest is, from their arrival until they leave. */
#ifndef PROFILE_VISIT_H
#define PROFILE_VISIT_H

#include "guests/guest_keys.h"

/* All zero where the player is an account. */
struct visit {
    bool is_guest;
    bool has_name;
    struct home host;
    struct guest_key key;
    struct guest guest;
    uint64_t stand_in; /* for a name, at a banquet */
    int hold;          /* with a name: see guest_quota_enter() */
    int wrong_codes;
};

/* They have no name yet, unless their key is known. */
struct visit visit_begin(const struct home *host, struct guest_key key);
/* They have shown that the name is theirs, and it replaces any that they had.
 * Returns false, and changes nothing, if the name has lapsed meanwhile. */
bool visit_take_name(struct visit *visit, const struct guest *guest);
/* With no name, one that has no folder and is nobody's. */
struct home visit_home(const struct visit *visit);
void visit_end(struct visit *visit);

static inline bool
visit_lacks_name(const struct visit *visit)
{
    return visit->is_guest && !visit->has_name;
}

static inline bool
visit_has_key(const struct visit *visit)
{
    return visit->key.hash[0] != '\0';
}

#endif
