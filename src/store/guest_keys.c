#include "store/guest_keys.h"

#include <errno.h>
#include <fcntl.h>
#include <sha2.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "base/translate.h"
#include "store/guest_room.h"

#define METHOD "publickey "
#define LINK_START "../" GUESTS_FOLDER "/"

struct guest_key
guest_key_read(const char *path)
{
    struct guest_key key = {""};
    struct file file;

    if (path == NULL || file_read_plain(path, &file) != 0)
        return key;
    for (const char *line = file.text; *line != '\0' && key.hash[0] == '\0';) {
        size_t length = strcspn(line, "\n");

        if (length > strlen(METHOD) &&
            strncmp(line, METHOD, strlen(METHOD)) == 0)
            SHA256Data((const uint8_t *)line + strlen(METHOD),
                       length - strlen(METHOD), key.hash);
        line += length + (line[length] != '\0');
    }
    return key;
}

static struct sentence
mark_for(const struct guest_key *key)
{
    return sentence(GUEST_KEY_MARK "%s", key->hash);
}

/* The link only finds the folder. The mark in it is the proof, since a name can
 * lapse and be taken again. */
bool
guest_key_find(const struct home *host, const struct guest_key *key,
               struct guest *guest)
{
    struct home link =
        home_within(host, sentence(GUEST_KEYS_FOLDER "/%s", key->hash).text);
    char target[FILE_NAME_SIZE] = "";
    struct file mark;

    return key->hash[0] != '\0' &&
           readlink(link.path, target, sizeof target - 1) >
               (ssize_t)strlen(LINK_START) &&
           guest_read(host, target + strlen(LINK_START), guest) == 0 &&
           home_read(&guest->home, mark_for(key).text, &mark) == 0;
}

static int
count_key(const char *name, void *count)
{
    *(int *)count += strncmp(name, GUEST_KEY_MARK, strlen(GUEST_KEY_MARK)) == 0;
    return *(int *)count >= GUEST_MOST_KEYS ? EMLINK : 0;
}

static int
write_mark(const struct guest_key *key, const struct guest *guest)
{
    int folder = folder_open(guest->home.path), keys = 0;

    if (folder < 0)
        return errno;

    int error = folder_each(folder, count_key, &keys);

    if (error == 0)
        error = file_write_in(folder, mark_for(key).text, "", 0600, PLACE_OVER);
    close(folder);
    return error;
}

static int
write_link(const struct home *host, const struct guest_key *key,
           const struct guest *guest)
{
    struct home keys = home_within(host, GUEST_KEYS_FOLDER);
    int folder = home_open(&keys), error = 0;

    if (folder < 0)
        return errno;
    unlinkat(folder, key->hash, 0);
    if (symlinkat(
            sentence(LINK_START "%s", strrchr(guest->home.path, '/') + 1).text,
            folder, key->hash) != 0)
        error = errno;
    fsync(folder);
    close(folder);
    return error;
}

bool
guest_key_tie(const struct home *host, const struct guest_key *key,
              const struct guest *guest, struct fault *fault)
{
    int error = write_mark(key, guest);

    if (error == EMLINK)
        return fault_set(fault, _("this name has %d keys already"),
                         GUEST_MOST_KEYS);
    if (error == 0)
        error = write_link(host, key, guest);
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}
