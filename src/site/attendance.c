#include "site/attendance.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/entropy.h"
#include "base/text.h"
#include "files/folder.h"
#include "files/name_reader.h"
#include "site/site_file.h"

/* The file is one line of this length, so that one write replaces it all. */
#define LINE_BYTES 160

enum column { TIME, ROLE, ACCOUNT, GUEST, FIELDS };

/* A shared folder with no subfolders takes the files itself. */
static int
open_folder(const char *shared_path, bool *is_subfolder)
{
    int shared = folder_open(shared_path);
    int inner = folder_open_sticky_in(shared, ATTENDANCE_FOLDER);

    *is_subfolder = inner >= 0;
    if (inner < 0)
        return shared;
    close(shared);
    return inner;
}

static bool
write_line(const struct attendance *own, int64_t time)
{
    char line[LINE_BYTES] = "";

    text_append(line, sizeof line, "%" PRId64 "\t%s\t%s\t%s", time,
                own->is_guest ? "guest" : "member",
                account_name(geteuid()).text, own->guest);
    return pwrite(own->file, line, sizeof line, 0) == (ssize_t)sizeof line;
}

static void
close_own(struct attendance *own)
{
    if (own->file >= 0)
        close(own->file);
    if (own->folder >= 0)
        close(own->folder);
    own->file = own->folder = -1;
}

/* The file is locked while it is still private, so nobody can lock it first. */
void
attendance_begin(struct attendance *own, const char *shared_path, bool is_guest,
                 int64_t now)
{
    uint64_t bits = 0;

    *own = (struct attendance){.file = -1, .is_guest = is_guest, .since = now};
    own->folder = open_folder(shared_path, &own->stays);
    own->stays &= !is_guest;
    if (own->folder >= 0 && entropy_read(&bits) == 0) {
        snprintf(own->name, sizeof own->name, ATTENDANCE_HERE "%" PRIx64, bits);
        own->file = openat(own->folder, own->name,
                           O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    }
    if (own->file >= 0 && flock(own->file, LOCK_EX) == 0 &&
        write_line(own, now) && fchmod(own->file, 0644) == 0)
        return;
    own->stays = false;
    attendance_end(own, now);
}

void
attendance_name(struct attendance *own, const char *guest)
{
    if (own->file < 0 || strcmp(own->guest, guest) == 0)
        return;
    snprintf(own->guest, sizeof own->guest, "%s", guest);
    write_line(own, own->since);
}

void
attendance_end(struct attendance *own, int64_t now)
{
    struct sentence seen =
        sentence(ATTENDANCE_SEEN "%lu", (unsigned long)geteuid());

    if (own->file >= 0 &&
        !(own->stays && write_line(own, now) &&
          renameat(own->folder, own->name, own->folder, seen.text) == 0))
        unlinkat(own->folder, own->name, 0);
    close_own(own);
}

static bool
parse_line(char *line, int64_t uid, struct attendee *attendee)
{
    const char *field[FIELDS];

    for (int i = 0; i < FIELDS; i++)
        if ((field[i] = strsep(&line, "\t")) == NULL)
            return false;
    attendee->who = site_player_of(uid, field[GUEST]);
    attendee->is_guest = strcmp(field[ROLE], "guest") == 0;
    return field_number(field[TIME], 0, INT64_MAX, &attendee->time) &&
           strcmp(field[ACCOUNT], attendee->who.account.text) == 0 &&
           (field[GUEST][0] == '\0' || name_check(field[GUEST], IGNORE_FAULT));
}

static bool
read_attendee(int folder, const char *name, struct attendee *attendee)
{
    const char *rest = name;
    bool is_here = name_take_word(&rest, ATTENDANCE_HERE);
    int fd = is_here || name_take_word(&rest, ATTENDANCE_SEEN)
                 ? openat(folder, name,
                          O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)
                 : -1;
    char line[LINE_BYTES + 1] = "";
    struct stat status;

    if (fd < 0)
        return false;

    bool is_sound = fstat(fd, &status) == 0 && S_ISREG(status.st_mode) &&
                    !(status.st_mode & (S_IWGRP | S_IWOTH)) &&
                    read(fd, line, LINE_BYTES) > 0 &&
                    parse_line(line, status.st_uid, attendee);

    attendee->is_playing =
        is_sound && is_here && flock(fd, LOCK_SH | LOCK_NB) != 0;
    if (is_sound && is_here && !attendee->is_playing &&
        status.st_uid == geteuid())
        unlinkat(folder, name, 0);
    close(fd);
    return is_sound;
}

int
attendance_list(const char *shared_path, struct attendee **list)
{
    int folder = open_folder(shared_path, &(bool){false}), count = 0;
    DIR *listing = folder_list(folder);
    const struct dirent *entry;
    struct attendee attendee;

    *list = NULL;
    while (listing != NULL && (entry = readdir(listing)) != NULL)
        if (read_attendee(folder, entry->d_name, &attendee))
            (void)ARRAY_APPEND(*list, count, attendee);
    if (listing != NULL)
        closedir(listing);
    if (folder >= 0)
        close(folder);
    return count;
}
