/* Who is playing now, and when each member last did. A running game keeps a
 * small file of its own locked in the shared folder, so a game that is killed
 * stops counting at once. A member's file stays behind, unlocked. */
#ifndef SITE_ATTENDANCE_H
#define SITE_ATTENDANCE_H

#include "files/file.h"
#include "site/rulings.h"

#define ATTENDANCE_FOLDER "visits"
#define ATTENDANCE_HERE ".here-" /* the start of a running game's file name */
#define ATTENDANCE_SEEN ".seen-" /* and of the one that a member leaves */

/* This process's own file. */
struct attendance {
    int folder, file; /* descriptors; `file` is -1 if there is none */
    char name[FILE_NAME_SIZE];
    bool stays; /* whether the file stays behind */
    bool is_guest;
    char guest[NAME_SIZE];
    int64_t since; /* a Unix time */
};

struct attendee {
    struct site_player who;
    bool is_guest;   /* true also for a guest with no name */
    bool is_playing; /* if so, `time` is when they came; if not, when they left
                      */
    int64_t time;
};

/* A failure is not reported, since the game can be played all the same. */
void attendance_begin(struct attendance *own, const char *shared_path,
                      bool is_guest, int64_t now);
/* Notes a guest's name, if it has changed. */
void attendance_name(struct attendance *own, const char *guest);
void attendance_end(struct attendance *own, int64_t now);

/* Lists everyone, and removes what this account's killed games have left.
 * Returns the count. The caller frees the list. */
int attendance_list(const char *shared_path, struct attendee **list);

#endif
