/* The folder where the players of live matches leave small files for each
 * other. Only this module touches it, so that tests can link a fake folder. */
#ifndef BANQUET_LIVE_FOLDER_H
#define BANQUET_LIVE_FOLDER_H

#include <stdint.h>

#include "base/fault.h"
#include "files/name_cache.h"

#define LIVE_SUBFOLDER "live"
#define LIVE_PREFIX "live-" /* every file's name starts with this */
#define LIVE_TEXT_SIZE 2048 /* every file has fewer bytes than this */

struct live_folder {
    int fd;
    struct name_cache listing;
};

struct live_file {
    int64_t uid;      /* of the file's owner */
    int64_t changed;  /* its ctime in seconds, which nobody can forge */
    uint64_t version; /* differs after every write or touch */
};

/* Opens `shared_path`/live if it exists and other players cannot delete files
 * there, or else `shared_path` itself. The string is not copied, so it must
 * outlast `live`. */
bool live_folder_open(struct live_folder *live, const char *shared_path,
                      struct fault *fault);
void live_folder_close(struct live_folder *live);
/* Puts the file names that start with `prefix` in `live->listing`. `now` is a
 * Unix time. */
void live_list(struct live_folder *live, const char *prefix, int64_t now);
void live_remove(const struct live_folder *live, const char *name);

/* The functions below return 0 or an errno. Reading gives EINVAL for anything
 * but a small plain file that only its owner can write. */
int live_stat(const struct live_folder *live, const char *name,
              struct live_file *file);
int live_read(const struct live_folder *live, const char *name,
              struct live_file *file, char text[LIVE_TEXT_SIZE]);
int live_write(const struct live_folder *live, const char *name,
               const char *text);
/* Makes a new file. If several processes try one name, only one succeeds. */
int live_create(const struct live_folder *live, const char *name,
                const char *text);
/* Sets the file's time to now. */
int live_touch(const struct live_folder *live, const char *name);

#endif
