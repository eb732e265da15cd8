/*
 * A FIDO key in software, for the hosting tests: a shared library that OpenSSH
 * loads as its SecurityKeyProvider. It makes only Ed25519 keys, whose handle is
 * the secret itself, and it reports a touch only if one was asked for.
 * The structs and functions are those of OpenSSH's sk-api.h, since 9.1.
 */
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define API_VERSION 0x000a0000
#define FAILED (-1)
#define KEY_BYTES 32
#define SIGNATURE_BYTES 64

struct bytes {
    uint8_t *start;
    size_t length;
};

struct enrolment {
    uint8_t flags;
    struct bytes public_key, handle, signature, attestation, attested_data;
};

struct assertion {
    uint8_t flags;
    uint32_t counter;
    struct bytes signature, second_half; /* Ed25519 has no second half */
};

static struct bytes
allocate(size_t length)
{
    return (struct bytes){calloc(1, length), length};
}

static EVP_PKEY *
key_from(const uint8_t *handle)
{
    return EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, NULL, handle,
                                        KEY_BYTES);
}

uint32_t
sk_api_version(void)
{
    return API_VERSION;
}

int
sk_enroll(uint32_t algorithm, const uint8_t *challenge, size_t challenge_length,
          const char *application, uint8_t flags, const char *pin,
          void *options, struct enrolment **result)
{
    struct enrolment *made = *result = calloc(1, sizeof *made);

    (void)algorithm, (void)challenge, (void)challenge_length;
    (void)application, (void)pin, (void)options;
    if (made == NULL)
        return FAILED;
    *made = (struct enrolment){flags, allocate(KEY_BYTES), allocate(KEY_BYTES),
                               .signature = allocate(1)};
    RAND_bytes(made->handle.start, KEY_BYTES);

    EVP_PKEY *key = key_from(made->handle.start);
    int done = EVP_PKEY_get_raw_public_key(key, made->public_key.start,
                                           &made->public_key.length);

    EVP_PKEY_free(key);
    return done == 1 ? 0 : FAILED;
}

int
sk_sign(uint32_t algorithm, const uint8_t *data, size_t data_length,
        const char *application, const uint8_t *handle, size_t handle_length,
        uint8_t flags, const char *pin, void *options,
        struct assertion **result)
{
    struct {
        uint8_t application[SHA256_DIGEST_LENGTH];
        uint8_t flags, counter[4];
        uint8_t data[SHA256_DIGEST_LENGTH];
    } message = {.flags = flags};
    struct assertion *made = *result = calloc(1, sizeof *made);

    (void)algorithm, (void)handle_length, (void)pin, (void)options;
    if (made == NULL)
        return FAILED;
    *made = (struct assertion){flags, .signature = allocate(SIGNATURE_BYTES)};
    SHA256((const uint8_t *)application, strlen(application),
           message.application);
    SHA256(data, data_length, message.data);

    EVP_PKEY *key = key_from(handle);
    EVP_MD_CTX *signer = EVP_MD_CTX_new();
    int done =
        EVP_DigestSignInit(signer, NULL, NULL, NULL, key) == 1 &&
        EVP_DigestSign(signer, made->signature.start, &made->signature.length,
                       (const uint8_t *)&message, sizeof message) == 1;

    EVP_MD_CTX_free(signer);
    EVP_PKEY_free(key);
    return done ? 0 : FAILED;
}

/* OpenSSH loads no provider that lacks this, though the tests never call it. */
int
sk_load_resident_keys(void)
{
    return FAILED;
}
