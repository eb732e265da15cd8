/* Knowing a guest by the ssh key that they came with. Only its hash is ever
 * stored. */
#ifndef STORE_GUEST_KEYS_H
#define STORE_GUEST_KEYS_H

#include "store/guests.h"

#define GUEST_MOST_KEYS 8

struct guest_key {
    char hash[65]; /* SHA-256, in hex; empty for no key */
};

/* From the file that sshd names in SSH_USER_AUTH; the path may be NULL. */
struct guest_key guest_key_read(const char *path);
bool guest_key_find(const struct home *host, const struct guest_key *key,
                    struct guest *guest);
bool guest_key_tie(const struct home *host, const struct guest_key *key,
                   const struct guest *guest, struct fault *fault);

#endif
