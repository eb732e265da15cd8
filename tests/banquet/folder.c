/* banquet/live_folder.c in memory. Each account learns of the others' changes
 * late. */
#include <errno.h>

#include "banquet/hall.h"
#include "base/array.h"

#define MOST_FILES 4096

struct change {
    nanos at;
    int64_t uid;
    uint64_t version;
    char *text; /* NULL once removed */
};

static struct entry {
    char name[FILE_NAME_SIZE];
    uint64_t hash;
    struct change *changes;
    int count;
} entries[MOST_FILES];
static int entry_count;

enum way { BY_NAME, BY_LISTING };

static struct entry *
find(const char *name)
{
    uint64_t hash = name_hash(name);

    for (int i = 0; i < entry_count; i++)
        if (entries[i].hash == hash && strcmp(entries[i].name, name) == 0)
            return &entries[i];
    return NULL;
}

static bool
has_arrived(const struct change *change, enum way way)
{
    struct rng luck = {change->version + (uint64_t)hall.uid * 2 + way};

    return change->uid == hall.uid ||
           hall.now - change->at >=
               (nanos)(rng_next(&luck) % (uint64_t)(hall.lateness + 1));
}

static const struct change *
seen(const struct entry *entry, enum way way)
{
    for (int i = entry != NULL ? entry->count - 1 : -1; i >= 0; i--)
        if (has_arrived(&entry->changes[i], way))
            return entry->changes[i].text != NULL ? &entry->changes[i] : NULL;
    return NULL;
}

static const struct change *
latest(const struct entry *entry)
{
    return entry != NULL && entry->changes[entry->count - 1].text != NULL
               ? &entry->changes[entry->count - 1]
               : NULL;
}

static int
change_file(const char *name, const char *text)
{
    struct entry *entry = find(name);

    if (latest(entry) != NULL && latest(entry)->uid != hall.uid)
        return EPERM;
    if (entry == NULL) {
        REQUIRE(entry_count < MOST_FILES, "too many files");
        entry = &entries[entry_count++];
        *entry = (struct entry){.hash = name_hash(name)};
        text_append(entry->name, sizeof entry->name, "%s", name);
    }
    REQUIRE(array_grow((void *)&entry->changes, entry->count,
                       sizeof *entry->changes),
            "out of memory");
    entry->changes[entry->count++] =
        (struct change){hall.now, hall.uid, rng_next(&hall.rng),
                        text != NULL ? strdup(text) : NULL};
    return 0;
}

void
folder_empty(void)
{
    for (; entry_count > 0; entry_count--) {
        struct entry *entry = &entries[entry_count - 1];

        for (int i = 0; i < entry->count; i++)
            free(entry->changes[i].text);
        free(entry->changes);
    }
}

int
folder_count(int64_t uid)
{
    int count = 0;

    for (int i = 0; i < entry_count; i++)
        count += latest(&entries[i]) != NULL && latest(&entries[i])->uid == uid;
    return count;
}

bool
live_folder_open(struct live_folder *live, const char *shared_path,
                 struct fault *fault)
{
    (void)shared_path, (void)fault;
    live->fd = 0;
    return true;
}

void
live_folder_close(struct live_folder *live)
{
    live->fd = -1;
}

void
live_list(struct live_folder *live, const char *prefix, int64_t now)
{
    static struct cached_name names[MOST_FILES];

    (void)now;
    live->listing = (struct name_cache){.names = names};
    for (int i = 0; i < entry_count; i++) {
        /* No order is promised, so accounts differ in it. */
        const struct entry *entry =
            &entries[hall.uid % 2 ? i : entry_count - 1 - i];

        if (seen(entry, BY_LISTING) != NULL &&
            strncmp(entry->name, prefix, strlen(prefix)) == 0)
            memcpy(names[live->listing.count++].text, entry->name,
                   FILE_NAME_SIZE);
    }
}

static int
describe(const struct change *change, struct live_file *file)
{
    if (change == NULL)
        return ENOENT;
    *file = (struct live_file){change->uid,
                               hall_unix_time() - hall.now / SECONDS(1) +
                                   change->at / SECONDS(1),
                               change->version};
    return 0;
}

int
live_stat(const struct live_folder *live, const char *name,
          struct live_file *file)
{
    (void)live;
    return describe(seen(find(name), BY_NAME), file);
}

int
live_read(const struct live_folder *live, const char *name,
          struct live_file *file, char text[LIVE_TEXT_SIZE])
{
    const struct change *change = seen(find(name), BY_NAME);

    (void)live;
    if (change != NULL)
        snprintf(text, LIVE_TEXT_SIZE, "%s", change->text);
    return describe(change, file);
}

int
live_write(const struct live_folder *live, const char *name, const char *text)
{
    (void)live;
    return hall.full_for == EVERYONE || hall.full_for == hall.uid
               ? ENOSPC
               : change_file(name, text);
}

int
live_create(const struct live_folder *live, const char *name, const char *text)
{
    return latest(find(name)) != NULL ? EEXIST : live_write(live, name, text);
}

int
live_touch(const struct live_folder *live, const char *name)
{
    const struct change *change = latest(find(name));

    (void)live;
    return change != NULL ? change_file(name, change->text) : ENOENT;
}

void
live_remove(const struct live_folder *live, const char *name)
{
    (void)live;
    change_file(name, NULL);
}
