/*
 * The folder where those at a banquet leave small files for each other. All use
 * of it is in this one file, so that a test can link its own in its place.
 */
#ifndef BANQUET_LIVE_H
#define BANQUET_LIVE_H

#include <stdint.h>

#include "base/fault.h"
#include "files/name_cache.h"

#define LIVE_PREFIX "live-"
#define LIVE_TEXT_SIZE 2048
/* Of those with the prefix that is asked for; the rest are passed over. */
#define LIVE_MOST_NAMES NAME_CACHE_MOST_NAMES

struct live {
    int folder;
    struct name_cache cache;
};

struct live_file {
    int64_t uid;     /* its owner's */
    int64_t changed; /* a Unix time, which its owner cannot choose */
    uint64_t version;
};

/* `live` in the shared folder if that can be trusted, or else the shared folder
 * itself. The path must last until live_close(). */
bool live_open(struct live *live, const char *shared_path, struct fault *fault);
void live_close(struct live *live);

/* `now` is a Unix time. */
void live_list(struct live *live, const char *prefix, int64_t now,
               void (*visit)(const char *name, void *context), void *context);
/* These return 0, or an errno: EINVAL for anything but a small plain file that
 * only its owner can write. */
int live_look(const struct live *live, const char *name,
              struct live_file *file);
int live_read(const struct live *live, const char *name, struct live_file *file,
              char text[LIVE_TEXT_SIZE]);
int live_write(const struct live *live, const char *name, const char *text);
/* No other account can read it. */
int live_write_private(const struct live *live, const char *name,
                       const char *text);
/* Of all who claim one name, only the first succeeds. */
int live_claim(const struct live *live, const char *name, const char *text);
int live_touch(const struct live *live, const char *name);
void live_remove(const struct live *live, const char *name);

#endif
