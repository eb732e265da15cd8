/* Recognising a guest (see guests.h) by their ssh key, so that they need not
 * type their code. A guest's folder has a file, a "mark", named after
 * the hash of each key that may log in as that guest. It holds the key's
 * fingerprint. One key may have marks in several guests' folders. A symbolic
 * link says which of those guests the key logs in as by default. The link is in
 * GUEST_KEYS_FOLDER inside `host`, the folder of the account that guests share.
 */
#ifndef GUESTS_GUEST_KEYS_H
#define GUESTS_GUEST_KEYS_H

#include "guests/certificate.h"
#include "guests/guests.h"

#define GUEST_MOST_KEYS 8  /* for one guest */
#define GUEST_HASH_SIZE 65 /* SHA-256, in hex */

struct guest_key {
    /* The hash of the public key; empty if the visitor used no key. */
    char hash[GUEST_HASH_SIZE];
    /* The hash of the certificate that held the key; empty if there was none.
     * touhu 2.0 named marks and links after this, and those must still work. */
    char certificate_hash[GUEST_HASH_SIZE];
    /* touhu 2.0 left its marks empty, so each gets this at its next use. */
    struct fingerprint fingerprint;
};

/* Reads the file that sshd names in SSH_USER_AUTH. If `path` is NULL, or the
 * file has no key, both hashes are empty. */
struct guest_key guest_key_read(const char *path);
/* Finds the key's default guest. Returns false if the key has no link, or no
 * mark in that guest's folder. A mark that is named after the certificate is
 * renamed after the key, so that it works with a renewed certificate. */
bool guest_key_find(const struct home *host, const struct guest_key *key,
                    struct guest *guest);
/* Whether this guest's folder has a mark for the key or for its certificate. */
bool guest_key_opens(const struct guest_key *key, const struct guest *guest);
/* Adds the key's mark, and makes this guest its default. The key keeps its
 * other marks. A new mark is refused if the guest has GUEST_MOST_KEYS already.
 * On failure, the default is unchanged. */
bool guest_key_assign(const struct home *host, const struct guest_key *key,
                      const struct guest *guest, struct fault *fault);
/* Gives the `hash` and `fingerprint` of each of the guest's keys, and returns
 * their count. */
int guest_keys_list(const struct guest *guest,
                    struct guest_key keys[GUEST_MOST_KEYS]);
/* Removes a key's mark. Its link then opens nothing. Returns 0 or an errno. */
int guest_key_revoke(const struct guest *guest, const struct guest_key *key);
bool guest_key_is_banned(const struct guest_key *key);

#endif
