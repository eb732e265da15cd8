/* Recognising a guest by their ssh key, of which only a hash is stored. A
 * guest's folder has an empty file, a "mark", for each key that may open the
 * name without its code. One key can have marks in several names. A symbolic
 * link in the keys folder says which of them the key logs in as. */
#ifndef GUESTS_GUEST_KEYS_H
#define GUESTS_GUEST_KEYS_H

#include "guests/guests.h"

#define GUEST_MOST_KEYS 8
#define GUEST_HASH_SIZE 65 /* SHA-256, in hex */

struct guest_key {
    /* The hash of the public key is empty if the guest came with no key. */
    char hash[GUEST_HASH_SIZE];
    /* The hash of the whole certificate is empty if there was none. Release 2.0
     * stored it in place of the key's hash. */
    char certificate_hash[GUEST_HASH_SIZE];
};

/* Reads the file that sshd names in SSH_USER_AUTH. The path may be NULL. */
struct guest_key guest_key_read(const char *path);
/* Finds the guest that the key logs in as. A guest who is found by the hash of
 * a certificate is then tied to its key, so the name outlasts the
 * certificate. */
bool guest_key_find(const struct home *host, const struct guest_key *key,
                    struct guest *guest);
/* Whether the key has a mark in this name, even if it logs in as another. */
bool guest_key_opens(const struct guest_key *key, const struct guest *guest);
/* Makes the key log in as this guest. It can still open its earlier names. On
 * failure, the key logs in as it did before. */
bool guest_key_assign(const struct home *host, const struct guest_key *key,
                      const struct guest *guest, struct fault *fault);

#endif
