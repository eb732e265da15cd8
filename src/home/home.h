/* One player's own records: a file for each match, in one folder. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "files/folder.h"
#include "home/record_file.h"

struct home {
    char path[FOLDER_PATH_SIZE]; /* empty if there is nowhere to save */
    size_t must_exist;           /* this much of the path is never created */
    int64_t uid;
    char guest[NAME_SIZE];
};

/* A record, with the file that holds it. All zero but the record is unsaved. */
struct saved_game {
    struct record record;
    char file[FILE_NAME_SIZE];
    uint64_t digest; /* of the file's text when we last read or wrote it */
    int serial; /* tells it from this run's other games; 0 until it is first
                   saved */
};

/* What a file's name says. Sorted, they are in the order of play. */
struct home_entry {
    int day, number;
    enum mode mode;
    uint64_t inode;
};

#define ANY_DAY (-1)

int home_entry_compare(struct home_entry a, struct home_entry b);

/* The account's own, by XDG_DATA_HOME or HOME. Touches no file. */
void home_locate(struct home *home);
/* The same for the folder of its settings, by XDG_CONFIG_HOME. */
void home_locate_settings(struct home *folder);
/* The same, with a name added to its path. */
struct home home_within(const struct home *home, const char *name);
/* Creates what is missing. Returns a descriptor, or -1 with errno set. */
int home_open(const struct home *home);

/* A match in this player's name, with only their own seat and no attempts. */
struct record home_new_record(const struct home *home,
                              const struct rules *rules, int64_t seed,
                              int64_t began);

/*
 * A file that changed behind our back is kept, and the game gets a new one. It
 * does not wait for the disk: until home_sync(), the save before is kept too.
 */
bool home_save(const struct home *home, struct saved_game *game,
               struct fault *fault);
/* For a file that is replaced only by a better one. It waits for the disk no
 * more than that. */
bool home_write(const struct home *home, const char *name, const char *text,
                struct fault *fault);
/* Returns 0, or the errno of what went wrong. */
int home_read(const struct home *home, const char *name, struct file *file);
/* Renames a file that cannot be read, so that writing another loses nothing. */
bool home_set_aside(const struct home *home, const char *name,
                    struct fault *fault);
bool home_sync(const struct home *home, const char *file, struct fault *fault);
bool home_load(const struct home *home, struct home_entry entry,
               struct saved_game *game, struct match *match,
               struct fault *fault);
void home_remove(const struct home *home, struct home_entry entry);
/* Those of one day, or of ANY_DAY. Returns the count, oldest first; the caller
 * frees the entries. */
int home_list(const struct home *home, int day, struct home_entry **entries);

/* In these two, a damaged file on the way is told of in the fault. */

/* The attempt that counts for a day: the first that can be read. */
bool home_find_daily(const struct home *home, enum mode mode, int day,
                     struct saved_game *game, struct match *match,
                     struct fault *fault);
/* The latest match or daily up to today, if it is unfinished. */
bool home_find_unfinished(const struct home *home, int today,
                          struct saved_game *game, struct match *match,
                          struct fault *fault);

#endif
