/*
 * A key and a certificate are both lists of fields, each a four-byte length and
 * then that many bytes. A key is its type, and then its numbers. A certificate
 * is its type, a nonce, the same numbers, and then what the authority added.
 */
#include "guests/certificate.h"

#include <stdint.h>
#include <string.h>

#include "base/text.h"
#include "guests/sha256.h"

#define CERTIFICATE_SUFFIX "-cert-v01@openssh.com "
#define LENGTH_BYTES 4
#define FIELDS_BEFORE_KEY 2

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static const struct key_type {
    const char *name;
    int fields; /* how many fields follow the type */
} key_types[] = {
    {"ssh-ed25519", 1},
    {"ssh-rsa", 2},
    {"ssh-dss", 4},
    {"ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256@openssh.com", 3},
    {"ssh-mldsa44-ed25519@openssh.com", 1},
};

/* A blob is small enough that its base64 fits in a struct public_key. */
struct blob {
    uint8_t bytes[2800];
    size_t length;
};

/* A certificate's type is its key's, up to any '@', and then the suffix. */
static const struct key_type *
find_key_type(const char *certificate)
{
    for (int i = 0; i < COUNT(key_types); i++) {
        size_t stem = strcspn(key_types[i].name, "@");

        if (strncmp(certificate, key_types[i].name, stem) == 0 &&
            strncmp(certificate + stem, CERTIFICATE_SUFFIX,
                    strlen(CERTIFICATE_SUFFIX)) == 0)
            return &key_types[i];
    }
    return NULL;
}

/* Stops when the blob is full: only the start of a certificate is needed. */
static void
decode_base64(const char *text, struct blob *blob)
{
    size_t digits = strspn(text, base64_digits);
    unsigned bits = 0, count = 0;

    blob->length = 0;
    for (size_t i = 0; i < digits && blob->length < sizeof blob->bytes; i++) {
        bits = bits << 6 |
               (unsigned)(strchr(base64_digits, text[i]) - base64_digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            blob->bytes[blob->length++] = (uint8_t)(bits >> count);
        }
    }
}

static void
encode_base64(const struct blob *blob, char *text)
{
    for (size_t start = 0; start < blob->length; start += 3) {
        size_t count = LESSER(blob->length - start, 3);
        unsigned bits = 0;

        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < count ? blob->bytes[start + i] : 0U);
        memset(text, '=', 4);
        for (size_t i = 0; i <= count; i++)
            text[i] = base64_digits[bits >> (18 - 6 * i) & 63];
        text += 4;
    }
    *text = '\0';
}

/* Moves the offset past some fields. Returns false if the blob is short. */
static bool
skip_fields(const struct blob *blob, int fields, size_t *offset)
{
    for (; fields > 0; fields--) {
        size_t length = 0;

        if (blob->length - *offset < LENGTH_BYTES)
            return false;
        for (int i = 0; i < LENGTH_BYTES; i++)
            length = length << 8 | blob->bytes[(*offset)++];
        if (blob->length - *offset < length)
            return false;
        *offset += length;
    }
    return true;
}

bool
certificate_public_key(const char *certificate, struct public_key *key)
{
    const struct key_type *type = find_key_type(certificate);
    struct blob whole, plain = {0};
    size_t start = 0;

    if (type == NULL)
        return false;
    decode_base64(strchr(certificate, ' ') + 1, &whole);
    if (!skip_fields(&whole, FIELDS_BEFORE_KEY, &start))
        return false;

    size_t end = start, name_length = strlen(type->name);
    size_t header = LENGTH_BYTES + name_length;

    if (!skip_fields(&whole, type->fields, &end) ||
        header + (end - start) > sizeof plain.bytes)
        return false;
    plain.bytes[LENGTH_BYTES - 1] = (uint8_t)name_length;
    memcpy(plain.bytes + LENGTH_BYTES, type->name, name_length);
    memcpy(plain.bytes + header, whole.bytes + start, end - start);
    plain.length = header + (end - start);

    key->text[0] = '\0';
    text_append(key->text, sizeof key->text, "%s ", type->name);
    encode_base64(&plain, key->text + strlen(key->text));
    return true;
}

struct fingerprint
key_fingerprint(const char *key)
{
    struct fingerprint fingerprint = {FINGERPRINT_PREFIX};
    struct blob blob, digest = {.length = SHA256_BYTES};

    key += strcspn(key, " ");
    decode_base64(key + strspn(key, " "), &blob);
    memcpy(digest.bytes, sha256_of(blob.bytes, blob.length).bytes,
           SHA256_BYTES);
    encode_base64(&digest, fingerprint.text + strlen(FINGERPRINT_PREFIX));
    fingerprint.text[strcspn(fingerprint.text, "=")] = '\0';
    return fingerprint;
}
