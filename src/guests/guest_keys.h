/*
 * Knowing a guest by the ssh key that they came with. Only its hash is stored.
 *
 * A name's folder has a mark for each key that may open it without the code.
 * A key can have marks in several names, and its link says which it comes in
 * as.
 */
#ifndef GUESTS_GUEST_KEYS_H
#define GUESTS_GUEST_KEYS_H

#include "guests/guests.h"

#define GUEST_MOST_KEYS 8
#define GUEST_HASH_SIZE 65 /* SHA-256, in hex */

struct guest_key {
    char hash[GUEST_HASH_SIZE]; /* of the public key; empty for no key */
    /* Of the whole certificate, if the key came in one, and otherwise empty.
     * Release 2.0 stored this in place of the key's hash. */
    char certificate_hash[GUEST_HASH_SIZE];
};

/* From the file that sshd names in SSH_USER_AUTH; the path may be NULL. */
struct guest_key guest_key_read(const char *path);
/* The name that the key comes in as. One that is found by a certificate's hash
 * is handed on to the key's, so that it outlasts the certificate. */
bool guest_key_find(const struct home *host, const struct guest_key *key,
                    struct guest *guest);
/* Whether the key has been tied to this name, now or earlier. */
bool guest_key_opens(const struct guest_key *key, const struct guest *guest);
/* From now on the key comes in as this name. It still opens its earlier ones.
 * If this fails, it comes in as it did before. */
bool guest_key_tie(const struct home *host, const struct guest_key *key,
                   const struct guest *guest, struct fault *fault);

#endif
