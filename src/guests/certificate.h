/* Finding the public key inside an OpenSSH certificate, and a key's
 * fingerprint. */
#ifndef GUESTS_CERTIFICATE_H
#define GUESTS_CERTIFICATE_H

#include <stdbool.h>

#define FINGERPRINT_PREFIX "SHA256:"

/* A key as OpenSSH writes it, "TYPE BASE64". The size fits any RSA key. */
struct public_key {
    char text[4096];
};

struct fingerprint {
    char text[52]; /* SHA256: and 43 letters */
};

/* `certificate` is also "TYPE BASE64". Returns false for a plain key, and for a
 * certificate that is damaged or of an unknown type. The signature is not
 * checked, since sshd has done that. */
bool certificate_public_key(const char *certificate, struct public_key *key);
/* `key` is "TYPE BASE64". Returns its fingerprint as sshd logs it. */
struct fingerprint key_fingerprint(const char *key);

#endif
