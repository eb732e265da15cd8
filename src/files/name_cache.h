/* Lists the names in a folder that start with a prefix, for a caller who asks
 * often. If the folder has many other files, it is watched for changes instead
 * of being read each time. */
#ifndef FILES_NAME_CACHE_H
#define FILES_NAME_CACHE_H

#include "files/file.h"
#include "files/folder_watch.h"

#define NAME_CACHE_MOST_NAMES 8192

struct cached_name {
    char text[FILE_NAME_SIZE];
};

/* The caller zeroes the cache, and may then set `path`, which is not copied. */
struct name_cache {
    const char *path; /* the folder to watch, or NULL never to watch it */
    char prefix[FILE_NAME_SIZE];
    struct cached_name *names;
    int count;
    bool is_complete; /* whether `names` has every name with the prefix */
    bool is_crowded;  /* whether the folder has many files without the prefix */
    bool is_watching; /* whether `watch` is open */
    struct folder_watch watch;
};

/* Updates `names`. `folder` is a descriptor, and `now` is in seconds. */
void name_cache_update(struct name_cache *cache, int folder, const char *prefix,
                       int64_t now);
void name_cache_free(struct name_cache *cache);

#endif
