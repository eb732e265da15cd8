/*
 * The live folder, where the players of a banquet leave small files for each
 * other. Only this module touches it, so that tests can link a fake folder.
 */
#ifndef BANQUET_LIVE_FOLDER_H
#define BANQUET_LIVE_FOLDER_H

#include <stdint.h>

#include "base/fault.h"
#include "files/name_cache.h"

#define LIVE_PREFIX "live-"
#define LIVE_TEXT_SIZE 2048

struct live_folder {
    int fd;
    struct name_cache listing;
};

struct live_file {
    int64_t uid;      /* of the file's owner */
    int64_t changed;  /* a Unix time, which the owner cannot choose */
    uint64_t version; /* differs after every write or touch */
};

/* Opens the shared folder's subfolder `live` if that can be trusted, or else
 * the shared folder itself. The path must last until live_folder_close(). */
bool live_folder_open(struct live_folder *live, const char *shared_path,
                      struct fault *fault);
void live_folder_close(struct live_folder *live);
/* Fills `listing` with the names that have the prefix. `now` is a Unix time. */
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
int live_touch(const struct live_folder *live, const char *name);

#endif
