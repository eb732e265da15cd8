/* Listing, again and again, the names in a folder that start with a prefix. If
 * the folder is crowded with other files, the names are cached and the folder
 * is watched, so that those files cost nothing. */
#ifndef FILES_NAME_CACHE_H
#define FILES_NAME_CACHE_H

#include "files/file.h"
#include "files/folder_watch.h"

#define NAME_CACHE_MOST_NAMES 8192

struct cached_name {
    char text[FILE_NAME_SIZE];
};

/* The caller zeroes the cache, and may then set a `path` that outlasts it. */
struct name_cache {
    const char *path; /* NULL to list the folder every time */
    char prefix[FILE_NAME_SIZE];
    struct cached_name *names;
    int count;
    bool is_complete; /* whether `names` has every name with the prefix */
    bool is_crowded, is_watching;
    struct folder_watch watch;
};

/* Brings `names` up to date. `folder` is open, and `now` is in seconds. */
void name_cache_update(struct name_cache *cache, int folder, const char *prefix,
                       int64_t now);
void name_cache_free(struct name_cache *cache);

#endif
