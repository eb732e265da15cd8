/* A home is the folder where one player's games are saved, one to a file. The
 * player is a Unix account, or a guest: someone who plays over ssh through a
 * shared account. Days are numbered as in base/date.h. */
#ifndef HOME_HOME_H
#define HOME_HOME_H

#include "files/folder.h"
#include "home/record_file.h"

struct home {
    char path[FOLDER_PATH_SIZE]; /* empty if there is nowhere to save */
    /* The length of the leading part of `path`, such as $HOME, that home_open()
     * must not create. */
    size_t must_exist;
    int64_t uid;
    char guest[NAME_SIZE]; /* the guest's name; empty for the account itself */
};

/* A game and its file. Until the first save, all but `record` is zero. */
struct saved_game {
    struct record record;
    char file[FILE_NAME_SIZE];
    uint64_t digest; /* a hash of the file's text when last read or written */
    /* An id that storage_save() in profile/storage.h gives it, or else 0. */
    int serial;
};

/* What the folder's listing tells of one game's file, without reading it. */
struct home_entry {
    /* `number` counts that day's games of every mode, from 1. */
    int day, number;
    enum mode mode;
    uint64_t inode;
};

#define ANY_DAY (-1)

/* Finds the account's home by XDG_DATA_HOME or HOME. It touches no file. */
void home_locate(struct home *home);
/* Finds the folder of the settings file, by XDG_CONFIG_HOME or HOME. */
void home_locate_settings(struct home *folder);
/* Returns a copy of the home, with `name` added to its path. */
struct home home_within(const struct home *home, const char *name);
/* Creates any missing folders. Returns a descriptor, or -1 with errno set. */
int home_open(const struct home *home);

/* Returns a record (a stored game) with no throws, whose only player is the
 * home's. `began` is a Unix time. */
struct record home_new_record(const struct home *home,
                              const struct rules *rules, int64_t seed,
                              int64_t began);

/* Saves a game without waiting for the disk. The previous version is kept as a
 * backup until home_sync(). If another program has changed the game's file, the
 * game is saved to a new file instead. */
bool home_save(const struct home *home, struct saved_game *game,
               struct fault *fault);
/* Writes any file in the home, and keeps a backup as home_save() does. */
bool home_write(const struct home *home, const char *name, const char *text,
                struct fault *fault);
/* Reads a file in the home, and returns 0 or an errno. If the file is empty,
 * its backup is restored. */
int home_read(const struct home *home, const char *name, struct file *file);
/* Renames a damaged file to NAME.damaged-RANDOM, so it is not overwritten. */
bool home_set_aside(const struct home *home, const char *name,
                    struct fault *fault);
/* Waits until the file is on the disk, and then removes its backup. */
bool home_sync(const struct home *home, const char *file, struct fault *fault);
/* Reads a game, and sets `match` to the result of replaying its throws. */
bool home_load(const struct home *home, struct home_entry entry,
               struct saved_game *game, struct match *match,
               struct fault *fault);
/* These two remove a file together with its backup. */
void home_remove(const struct home *home, struct home_entry entry);
void home_remove_file(const struct home *home, const char *name);
/* Returns the hash of a file's text, for a saved_game's `digest`. */
uint64_t home_digest(const char *text, size_t length);
/* Lists the games of one day, or of ANY_DAY, oldest first. Returns their count.
 * Trials (puzzles) are not listed; see home/progress.h. The caller frees the
 * entries. */
int home_list(const struct home *home, int day, struct home_entry **entries);
/* Compares two entries in that order, as for qsort(). */
int home_compare(struct home_entry a, struct home_entry b);

/* These two return whether they found and loaded a game. They skip a damaged
 * file, and describe it in the fault even if they then find another. */

/* Finds the first try at a day's daily (the match of the day), finished or not.
 * Only that try is ranked. */
bool home_find_daily(const struct home *home, enum mode mode, int day,
                     struct saved_game *game, struct match *match,
                     struct fault *fault);
/* Finds an unfinished game to resume. It looks only at the latest game of each
 * mode (kind of game) that can be resumed, and ignores those dated after
 * `today`. For a daily it looks at the latest day's first try. */
bool home_find_unfinished(const struct home *home, int today,
                          struct saved_game *game, struct match *match,
                          struct fault *fault);

/* Refuses the seed of a daily, from `today` on, that the player has yet to
 * finish. To see its scenes would be a rehearsal. */
bool home_check_spoils_no_daily(const struct home *home, int64_t seed,
                                int today, struct fault *fault);

#endif
