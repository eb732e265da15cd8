/* Who a guest is, from their arrival until they leave. A guest plays over ssh
 * through a shared Unix account, and may have a name (see guests/guests.h). */
#ifndef PROFILE_VISIT_H
#define PROFILE_VISIT_H

#include "guests/guest_keys.h"

/* A visit is all zero for a player who has a Unix account of their own. */
struct visit {
    bool is_guest;
    bool has_name;
    struct home host;      /* the folder of the account that guests share */
    struct guest_key key;  /* their ssh key, if any */
    struct guest guest;    /* set only if `has_name` */
    uint64_t anonymous_id; /* tells guests with no name apart in live matches */
    /* If `has_name`, a descriptor that keeps the guest's folder from being
     * deleted while it is open (guests/guest_quota.h). */
    int hold;
    int wrong_codes; /* how often they have mistyped a name's secret code */
};

/* Begins a visit. The guest has no name yet, unless their key is known. */
struct visit visit_begin(const struct home *host, struct guest_key key);
/* Gives the visitor the name in `guest`, which they have proved is theirs, in
 * place of any name that they had. Returns false, and changes nothing, if the
 * name has meanwhile been removed or given to another guest. */
bool visit_take_name(struct visit *visit, const struct guest *guest);
/* Fails if the admin has banned the guest or their key, or has removed their
 * folder. It reads no file. */
bool visit_check_welcome(const struct visit *visit, struct fault *fault);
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
