/* One player's own records: a file for each match, in one folder. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "files/folder.h"
#include "home/record_file.h"

struct home {
    char path[FOLDER_PATH_SIZE]; /* empty if there is nowhere to save */
    size_t must_exist; /* this many bytes of `path` are never created */
    int64_t uid;
    char guest[NAME_SIZE]; /* the guest's name; empty for the account itself */
};

/* A record and its file. In an unsaved game, all but the record is zero. */
struct saved_game {
    struct record record;
    char file[FILE_NAME_SIZE];
    uint64_t digest; /* a hash of the text that we last read or wrote */
    int serial;      /* identifies the game in this run; 0 until it is saved */
};

/* What a listing says of a game's file. Entries sort in order of play. */
struct home_entry {
    int day, number; /* `number` counts that day's games, from 1 */
    enum mode mode;
    uint64_t inode;
};

#define ANY_DAY (-1)

int home_entry_compare(struct home_entry a, struct home_entry b);

/* Finds the account's home by XDG_DATA_HOME or HOME. It touches no file. */
void home_locate(struct home *home);
/* Finds the account's folder of settings by XDG_CONFIG_HOME or HOME. */
void home_locate_settings(struct home *folder);
/* Returns a copy of the home, with `name` added to its path. */
struct home home_within(const struct home *home, const char *name);
/* Creates any missing folders. Returns a descriptor, or -1 with errno set. */
int home_open(const struct home *home);

/* Returns a record with only this player seated, and no throws. */
struct record home_new_record(const struct home *home,
                              const struct rules *rules, int64_t seed,
                              int64_t began);

/* Saves a game without waiting for the disk: the previous save is kept until
 * home_sync(). If another program changed the file, a new file is made. */
bool home_save(const struct home *home, struct saved_game *game,
               struct fault *fault);
/* Replaces a file. As in home_save(), the old one stays until home_sync(). */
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
/* Lists the games of one day, or of ANY_DAY, oldest first. Returns their count.
 * The caller frees the entries. */
int home_list(const struct home *home, int day, struct home_entry **entries);

/* These two skip a damaged file, and describe it in the fault. */

/* Finds the daily match that counts for a day: the first that can be read. */
bool home_find_daily(const struct home *home, enum mode mode, int day,
                     struct saved_game *game, struct match *match,
                     struct fault *fault);
/* Finds a game to resume, trying only each mode's latest up to today. */
bool home_find_unfinished(const struct home *home, int today,
                          struct saved_game *game, struct match *match,
                          struct fault *fault);

#endif
