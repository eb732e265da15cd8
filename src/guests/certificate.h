/* Finding the public key inside an OpenSSH certificate. */
#ifndef GUESTS_CERTIFICATE_H
#define GUESTS_CERTIFICATE_H

#include <stdbool.h>

/* A key as OpenSSH writes it, "TYPE BASE64". The size fits any RSA key. */
struct public_key {
    char text[4096];
};

/* `certificate` is also "TYPE BASE64". Returns false for a plain key, and for a
 * certificate that is damaged or of an unknown type. The signature is not
 * checked, since sshd has done that. */
bool certificate_public_key(const char *certificate, struct public_key *key);

#endif
