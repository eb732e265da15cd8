/* Which name a key, or a certificate, comes in as. ssh-keygen signed the
 * certificates in tests/keys. */
#include "guests/guest_keys.h"
#include "guests/certificate.h"
#include "guests/guest_quota.h"
#include "support/support.h"

/* sha256sum of ed25519-cert.pub without its newline: release 2.0's hash.
 */
#define CERTIFICATE_HASH                                                       \
    "a7d3f03686189205dd06d80ba2535d64c020902fc63b9a4c48fb01f6013e8cc4"

static struct home host;
static struct fault fault;

/* Good until the next call. */
static char *
text_of(const char *key_name)
{
    static struct file file;

    ck_assert_int_eq(
        file_read(
            source_path(sentence("tests/keys/%s.pub", key_name).text).text,
            &file),
        0);
    file.text[strcspn(file.text, "\n")] = '\0';
    return file.text;
}

static struct guest_key
offer(const char *key_name)
{
    static char line[FILE_MOST_BYTES];
    struct path path = path_in(fresh_folder().text, "auth");

    line[0] = '\0';
    text_append(line, sizeof line, "publickey %s\n", text_of(key_name));
    write_text(path.text, line);
    return guest_key_read(path.text);
}

static void
tie(struct guest_key key, const char *name)
{
    struct guest guest;

    HOLDS(guest_arrive(&host, name, &guest, &fault) &&
              guest_key_assign(&host, &key, &guest, &fault),
          "%s", fault.text);
}

static void
tie_certificate_as_the_second_release_did(const char *name)
{
    tie((struct guest_key){.hash = CERTIFICATE_HASH}, name);
}

static void
tie_other_keys(const char *name, int count)
{
    for (int i = 0; i < count; i++)
        tie(guest_key_read(come_with_key(decimal_format(i, 0).text).text),
            name);
}

static void
expect_name(const char *key_name, const char *name)
{
    struct guest_key key = offer(key_name);
    struct guest guest;

    HOLDS(guest_key_find(&host, &key, &guest), "%s is a stranger", key_name);
    ck_assert_str_eq(guest.home.guest, name);
}

START_TEST(a_certificate_of_any_type_stands_for_its_key)
{
    static const char *const types[] = {
        "ed25519",   "rsa",       "rsa-16384",  "dsa",      "ecdsa-256",
        "ecdsa-384", "ecdsa-521", "ed25519-sk", "ecdsa-sk", "mldsa44-ed25519"};

    host = fresh_home();
    for (int i = 0; i < COUNT(types); i++)
        tie(offer(types[i]), types[i]);
    for (int i = 0; i < COUNT(types); i++)
        expect_name(sentence("%s-cert", types[i]).text, types[i]);
}
END_TEST

START_TEST(a_certificate_that_is_cut_short_gives_its_whole_key_or_none)
{
    struct public_key whole, key;
    char *text = text_of("ecdsa-sk-cert");
    int refused = 0;

    ck_assert(certificate_public_key(text, &whole));
    for (size_t length = strlen(text); length-- > 0;) {
        text[length] = '\0';
        if (certificate_public_key(text, &key))
            ck_assert_str_eq(key.text, whole.text);
        else
            refused++;
    }
    ck_assert_int_gt(refused, 200);
    /* Its first field claims four gigabytes. */
    ck_assert(
        !certificate_public_key("ssh-rsa-cert-v01@openssh.com /////wAA", &key));
}
END_TEST

START_TEST(a_guest_outlasts_their_certificate)
{
    host = fresh_home();
    tie(offer("ed25519-cert"), "Ann");
    expect_name("renewed-cert", "Ann");
    expect_name("ed25519", "Ann");
}
END_TEST

START_TEST(a_certificates_old_hash_is_handed_on_even_in_a_full_name)
{
    host = fresh_home();
    tie_certificate_as_the_second_release_did("Ann");
    tie_other_keys("Ann", GUEST_MOST_KEYS - 1);
    expect_name("ed25519-cert", "Ann");
    expect_name("renewed-cert", "Ann");
    expect_name("ed25519-cert", "Ann");
    ck_assert_int_eq(count_files(home_within(&host, GUEST_KEYS_FOLDER).path),
                     GUEST_MOST_KEYS);
}
END_TEST

START_TEST(a_certificate_and_its_key_keep_the_two_names_that_they_had)
{
    host = fresh_home();
    tie_certificate_as_the_second_release_did("Ann");
    tie(offer("ed25519"), "Bo");
    for (int visit = 0; visit < 2; visit++) {
        expect_name("ed25519-cert", "Ann");
        expect_name("ed25519", "Bo");
    }

    struct guest_key renewed = offer("renewed-cert");
    struct guest ann;

    ck_assert(guest_find(&host, "Ann", &ann) &&
              guest_key_opens(&renewed, &ann));
    tie(offer("ed25519-cert"), "Bo");
    expect_name("ed25519-cert", "Bo");
}
END_TEST

START_TEST(a_key_goes_back_to_a_name_that_has_filled_up_since)
{
    host = fresh_home();
    tie(offer("rsa"), "Ann");
    tie(offer("rsa"), "Bo");
    tie_other_keys("Ann", GUEST_MOST_KEYS - 1);
    expect_name("rsa", "Bo");
    tie(offer("rsa"), "Ann");
    expect_name("rsa", "Ann");
}
END_TEST

START_TEST(the_key_is_the_first_that_sshd_lists_among_its_methods)
{
    struct guest_key wanted = guest_key_read(come_with_key("a").text);
    struct path path = path_in(fresh_folder().text, "auth");

    write_text(path.text, "password of some length\npublickey \n");
    ck_assert(guest_key_read(path.text).hash[0] == '\0');
    write_text(path.text,
               "password\npublickey ssh-ed25519 a\npublickey ssh-ed25519 b\n");
    ck_assert(strcmp(guest_key_read(path.text).hash, wanted.hash) == 0 &&
              wanted.certificate_hash[0] == '\0');
}
END_TEST

START_TEST(a_key_that_cannot_be_linked_says_why)
{
    struct guest_key key = offer("rsa");
    struct guest guest;

    host = fresh_home();
    ck_assert(guest_arrive(&host, "Ann", &guest, &fault));
    write_text(path_in(host.path, GUEST_KEYS_FOLDER).text, "");
    ck_assert(!guest_key_assign(&host, &key, &guest, &fault));
    ck_assert_str_eq(fault.text, "Not a directory");
}
END_TEST

SUITE(guest_keys, a_certificate_of_any_type_stands_for_its_key,
      a_certificate_that_is_cut_short_gives_its_whole_key_or_none,
      a_guest_outlasts_their_certificate,
      a_certificates_old_hash_is_handed_on_even_in_a_full_name,
      a_certificate_and_its_key_keep_the_two_names_that_they_had,
      a_key_goes_back_to_a_name_that_has_filled_up_since,
      the_key_is_the_first_that_sshd_lists_among_its_methods,
      a_key_that_cannot_be_linked_says_why)
