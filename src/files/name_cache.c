#include "files/name_cache.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "files/folder.h"

/* An account has few inotify watches, so one is spent only on a folder with
 * this many other files. */
#define CROWD 100

static bool
is_wanted(const struct name_cache *cache, const char *name)
{
    return strncmp(name, cache->prefix, strlen(cache->prefix)) == 0 &&
           strlen(name) < FILE_NAME_SIZE;
}

static void
add_name(struct name_cache *cache, const char *name)
{
    struct cached_name added = {""};

    memcpy(added.text, name, strlen(name) + 1);
    if (cache->count == NAME_CACHE_MOST_NAMES ||
        !ARRAY_APPEND(cache->names, cache->count, added))
        cache->is_complete = false;
}

static void
take_change(const char *name, bool exists, void *context)
{
    struct name_cache *cache = context;
    int place = 0;

    if (!is_wanted(cache, name))
        return;
    while (place < cache->count && strcmp(cache->names[place].text, name) != 0)
        place++;
    if (exists && place == cache->count)
        add_name(cache, name);
    else if (!exists && place < cache->count)
        cache->names[place] = cache->names[--cache->count];
}

static void
list_again(struct name_cache *cache, int folder, const char *prefix)
{
    DIR *listing = folder_list(folder);
    const struct dirent *entry;
    int others = 0;

    snprintf(cache->prefix, sizeof cache->prefix, "%s", prefix);
    cache->count = 0;
    cache->is_complete = listing != NULL;
    if (listing == NULL)
        return;
    while (cache->is_complete && (entry = folder_next(listing)) != NULL) {
        if (is_wanted(cache, entry->d_name))
            add_name(cache, entry->d_name);
        else
            others++;
    }
    closedir(listing);
    cache->is_crowded = others >= CROWD;
}

/* A watch must begin before the listing that it keeps up to date. It is opened
 * on the second call, so a caller who asks only once never opens one. */
void
name_cache_update(struct name_cache *cache, int folder, const char *prefix,
                  int64_t now)
{
    bool is_current = false;

    if (cache->is_watching) {
        is_current = folder_watch_read(&cache->watch, now, take_change, cache);
    } else if (cache->is_crowded && cache->path != NULL) {
        cache->watch = folder_watch_open(cache->path, now);
        cache->is_watching = true;
    }
    if (!is_current || !cache->is_complete ||
        strcmp(cache->prefix, prefix) != 0)
        list_again(cache, folder, prefix);
}

void
name_cache_free(struct name_cache *cache)
{
    if (cache->is_watching)
        folder_watch_close(&cache->watch);
    free(cache->names);
    *cache = (struct name_cache){0};
}
