/* Who a guest is, from their arrival until they leave. */
#ifndef PROFILE_VISIT_H
#define PROFILE_VISIT_H

#include "guests/guest_keys.h"

/* It is all zero if the player has an account and is no guest. */
struct visit {
    bool is_guest;
    bool has_name;
    struct home host;     /* the home of the account that guests play in */
    struct guest_key key; /* their ssh key, if any */
    struct guest guest;
    uint64_t anonymous_id; /* identifies a guest with no name at a banquet */
    int hold; /* a locked descriptor that keeps the name from eviction */
    int wrong_codes;
};

/* Begins a visit. The guest has no name yet, unless their key is known. */
struct visit visit_begin(const struct home *host, struct guest_key key);
/* Gives the guest a name that they have proved is theirs, in place of any
 * other. Returns false, and changes nothing, if the name has meanwhile been
 * removed or given to another guest. */
bool visit_take_name(struct visit *visit, const struct guest *guest);
/* Returns the guest's home. Without a name, it has no folder and no owner. */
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
