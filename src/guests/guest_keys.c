#include "guests/guest_keys.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/translate.h"
#include "files/folder.h"
#include "files/name_reader.h"
#include "guests/guest_quota.h"
#include "guests/sha256.h"
#include "site/verdicts.h"

#define METHOD "publickey "
#define LINK_START "../" GUESTS_FOLDER "/"

/* `offered` is a key or a certificate, as "TYPE BASE64". */
static struct guest_key
hash_offered(const char *offered)
{
    struct guest_key key = {0};
    struct public_key inner;
    bool is_certificate = certificate_public_key(offered, &inner);
    const char *plain = is_certificate ? inner.text : offered;

    memcpy(key.hash, sha256_of(plain, strlen(plain)).hex, sizeof key.hash);
    key.fingerprint = key_fingerprint(plain);
    if (is_certificate)
        memcpy(key.certificate_hash, sha256_of(offered, strlen(offered)).hex,
               sizeof key.hash);
    return key;
}

struct guest_key
guest_key_read(const char *path)
{
    struct file file;
    char *rest = NULL;

    if (path == NULL || file_read_plain(path, &file) != 0)
        return (struct guest_key){0};
    for (const char *line = strtok_r(file.text, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest))
        if (strlen(line) > strlen(METHOD) &&
            strncmp(line, METHOD, strlen(METHOD)) == 0)
            return hash_offered(line + strlen(METHOD));
    return (struct guest_key){0};
}

static struct home
mark_path(const struct guest *guest, const char *hash)
{
    return home_within(&guest->home, sentence(GUEST_KEY_MARK "%s", hash).text);
}

static struct home
link_path(const struct home *host, const char *hash)
{
    return home_within(host, sentence(GUEST_KEYS_FOLDER "/%s", hash).text);
}

static bool
has_mark(const struct guest *guest, const char *hash)
{
    return hash[0] != '\0' && access(mark_path(guest, hash).path, F_OK) == 0;
}

bool
guest_key_opens(const struct guest_key *key, const struct guest *guest)
{
    return has_mark(guest, key->hash) || has_mark(guest, key->certificate_hash);
}

/* The link only finds the folder. The mark in the folder is the proof, since a
 * name can lapse and be taken by someone else. */
static bool
follow_link(const struct home *host, const char *hash,
            const struct guest_key *key, struct guest *guest)
{
    char target[FILE_NAME_SIZE] = "";

    return hash[0] != '\0' &&
           readlink(link_path(host, hash).path, target, sizeof target - 1) >
               (ssize_t)strlen(LINK_START) &&
           guest_read(host, target + strlen(LINK_START), guest) == 0 &&
           guest_key_opens(key, guest);
}

static int
count_key(const char *name, void *count)
{
    *(int *)count += strncmp(name, GUEST_KEY_MARK, strlen(GUEST_KEY_MARK)) == 0;
    return *(int *)count >= GUEST_MOST_KEYS ? EMLINK : 0;
}

static int
add_mark(const struct guest *guest, const char *hash)
{
    int folder = folder_open(guest->home.path), keys = 0;

    if (folder < 0)
        return errno;

    int error = folder_each(folder, count_key, &keys);

    if (error == 0)
        error = file_write_in(folder, sentence(GUEST_KEY_MARK "%s", hash).text,
                              "", 0600, PLACE_OVER);
    close(folder);
    return error;
}

/* A certificate's mark is renamed for its key, so it does not count twice. */
static int
place_mark(const struct guest_key *key, const struct guest *guest)
{
    if (!has_mark(guest, key->certificate_hash))
        return has_mark(guest, key->hash) ? 0 : add_mark(guest, key->hash);
    return rename(mark_path(guest, key->certificate_hash).path,
                  mark_path(guest, key->hash).path) == 0
               ? 0
               : errno;
}

/* It is written in place, so that the folder's time stays that of the last
 * visit. A failure only leaves it for the next visit. */
static void
note_fingerprint(const struct guest_key *key, const struct guest *guest)
{
    FILE *mark = fopen(mark_path(guest, key->hash).path, "r+");

    if (mark == NULL)
        return;
    if (fgetc(mark) == EOF)
        fputs(key->fingerprint.text, mark);
    fclose(mark);
}

static int
write_mark(const struct guest_key *key, const struct guest *guest)
{
    int error = place_mark(key, guest);

    note_fingerprint(key, guest);
    return error;
}

/* The link is replaced by a rename, so a full disk leaves the old one. */
static int
write_link(const struct home *host, const char *hash, const struct guest *guest)
{
    struct home keys = home_within(host, GUEST_KEYS_FOLDER);
    struct sentence target =
        sentence(LINK_START "%s", strrchr(guest->home.path, '/') + 1);
    struct sentence temporary = sentence(TEMPORARY_PREFIX "%s", hash);
    int folder = home_open(&keys), error = 0;

    if (folder < 0)
        return errno;
    unlinkat(folder, temporary.text, 0);
    if (symlinkat(target.text, folder, temporary.text) != 0 ||
        renameat(folder, temporary.text, folder, hash) != 0)
        error = errno;
    unlinkat(folder, temporary.text, 0);
    fsync(folder);
    close(folder);
    return error;
}

bool
guest_key_assign(const struct home *host, const struct guest_key *key,
                 const struct guest *guest, struct fault *fault)
{
    int error = write_mark(key, guest);

    if (error == EMLINK)
        return fault_set(fault, _("this name has %d keys already"),
                         GUEST_MOST_KEYS);
    if (error == 0)
        error = write_link(host, key->hash, guest);
    if (error != 0)
        return fault_set(fault, "%s", fault_cause(error));
    /* The certificate's link would otherwise win at the next visit. */
    if (key->certificate_hash[0] != '\0')
        unlink(link_path(host, key->certificate_hash).path);
    return true;
}

/* Under release 2.0, a certificate and the key inside it could each take a
 * name. If so, each keeps its name, and the key may open the certificate's
 * too. */
static void
hand_on_to_key(const struct home *host, const struct guest_key *key,
               const struct guest *guest)
{
    struct guest by_key;

    if (follow_link(host, key->hash, key, &by_key) &&
        strcmp(by_key.home.path, guest->home.path) != 0)
        write_mark(key, guest);
    else
        guest_key_assign(host, key, guest, IGNORE_FAULT);
}

bool
guest_key_find(const struct home *host, const struct guest_key *key,
               struct guest *guest)
{
    if (follow_link(host, key->certificate_hash, key, guest))
        hand_on_to_key(host, key, guest);
    else if (follow_link(host, key->hash, key, guest))
        note_fingerprint(key, guest);
    else
        return false;
    return true;
}

int
guest_keys_list(const struct guest *guest,
                struct guest_key keys[GUEST_MOST_KEYS])
{
    DIR *listing = opendir(guest->home.path);
    const struct dirent *entry;
    struct file mark;
    int count = 0;

    while (listing != NULL && count < GUEST_MOST_KEYS &&
           (entry = readdir(listing)) != NULL) {
        const char *hash = entry->d_name;
        struct guest_key *key = &keys[count];

        if (!name_take_word(&hash, GUEST_KEY_MARK) ||
            file_read_in(folder_of(listing), entry->d_name, &mark) != 0)
            continue;
        *key = (struct guest_key){0};
        text_append(key->hash, sizeof key->hash, "%s", hash);
        text_append(key->fingerprint.text, sizeof key->fingerprint, "%s",
                    mark.text);
        count++;
    }
    if (listing != NULL)
        closedir(listing);
    return count;
}

int
guest_key_revoke(const struct guest *guest, const struct guest_key *key)
{
    return unlink(mark_path(guest, key->hash).path) == 0 ? 0 : errno;
}

bool
guest_key_is_banned(const struct guest_key *key)
{
    return site_bars_key(key->hash) || site_bars_key(key->certificate_hash);
}
