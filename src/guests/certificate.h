/* Finding the public key inside an OpenSSH certificate. */
#ifndef GUESTS_CERTIFICATE_H
#define GUESTS_CERTIFICATE_H

#include <stdbool.h>

/* In OpenSSH's form, "TYPE BASE64". The largest RSA key takes 2,800 bytes. */
struct public_key {
    char text[4096];
};

/*
 * The certificate is in the same form. Returns false for a plain key, and for a
 * certificate that is damaged or of an unknown type. The signature is not
 * checked: sshd has done that.
 */
bool certificate_public_key(const char *certificate, struct public_key *key);

#endif
