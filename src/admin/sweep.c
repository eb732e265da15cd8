#include "admin/sweep.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "banquet/live_folder.h"
#include "boards/posted_runs.h"
#include "boards/shared.h"
#include "files/name_reader.h"
#include "site/attendance.h"
#include "wall/mail.h"

struct ageing {
    const struct desk *desk;
    int last_closed_date; /* as 20261225 */
};

struct leaver {
    const struct site_player *who;
    bool is_whole_account;
    uint64_t contact_id;
};

static bool
starts_with(const char *name, const char *start)
{
    return name_take_word(&name, start);
}

/* Only a live table's folder is cleared of the folders that players make. */
static bool
remove_file(const struct swept *file)
{
    if (!S_ISDIR(file->status.st_mode))
        return unlinkat(file->folder, file->name, 0) == 0;
    return file->place == SWEPT_LIVE &&
           folder_remove_in(file->folder, file->name) == 0;
}

int
sweep_folder(int folder, enum swept_place place, sweep_test *goes,
             const void *context)
{
    DIR *listing = folder >= 0 ? fdopendir(folder) : NULL;
    const struct dirent *entry;
    int removed = 0;

    if (listing == NULL) {
        if (folder >= 0)
            close(folder);
        return 0;
    }
    while ((entry = readdir(listing)) != NULL) {
        struct swept file = {place, folder, .name = entry->d_name};

        removed +=
            strcmp(file.name, ".") != 0 && strcmp(file.name, "..") != 0 &&
            fstatat(folder, file.name, &file.status, AT_SYMLINK_NOFOLLOW) ==
                0 &&
            goes(&file, context) && remove_file(&file);
    }
    closedir(listing);
    return removed;
}

static int
sweep_everywhere(const struct desk *desk, sweep_test *goes, const void *context)
{
    static const struct {
        const char *name;
        enum swept_place place;
    } subfolders[] = {{POSTED_RUNS_FOLDER, SWEPT_OTHER},
                      {ATTENDANCE_FOLDER, SWEPT_OTHER},
                      {LIVE_SUBFOLDER, SWEPT_LIVE}};
    int wall = folder_open_sticky_in(desk->folder, MAIL_FOLDER);
    int removed = sweep_folder(folder_open_in(desk->folder, "."), SWEPT_TOP,
                               goes, context);

    for (int i = 0; i < COUNT(subfolders); i++)
        removed += sweep_folder(
            folder_open_sticky_in(desk->folder, subfolders[i].name),
            subfolders[i].place, goes, context);
    for (int box = 0; box < MAIL_BOXES; box++)
        removed +=
            sweep_folder(folder_open_sticky_in(wall, sentence("%d", box).text),
                         SWEPT_WALL, goes, context);
    return removed + sweep_folder(wall, SWEPT_WALL, goes, context);
}

bool
sweep_is_older(const struct desk *desk, const struct stat *status, int days)
{
    return (desk->now - status->st_mtime) / SECONDS_PER_DAY > days;
}

bool
swept_is_half_written(const struct desk *desk, const struct swept *file)
{
    return starts_with(file->name, TEMPORARY_PREFIX) &&
           sweep_is_older(desk, &file->status, 0);
}

static bool
is_attendance(const char *name)
{
    return starts_with(name, ATTENDANCE_HERE) ||
           starts_with(name, ATTENDANCE_SEEN);
}

/* The Journey's runs hold its honours, so they stay for good. */
static bool
is_kept_for_good(const struct swept *file)
{
    static const char *const admins[] = {CONFIG_FILE, RULINGS_FILE,
                                         ADMIN_LOG_FILE};

    for (int i = 0; i < COUNT(admins) && file->place == SWEPT_TOP; i++)
        if (strcmp(file->name, admins[i]) == 0)
            return true;
    return starts_with(file->name, POSTED_RUN_PREFIX);
}

static bool
is_old(const struct swept *file, const void *context)
{
    const struct ageing *ageing = context;
    const struct desk *desk = ageing->desk;
    const int *keep = site_config()->limit;
    struct posting posting;

    if (swept_is_half_written(desk, file))
        return true;
    if (file->place == SWEPT_LIVE || starts_with(file->name, LIVE_PREFIX))
        return sweep_is_older(desk, &file->status, 0);
    if (file->place == SWEPT_WALL ||
        letter_read_name(file->name, &(struct letter){0}))
        return sweep_is_older(desk, &file->status, keep[KEEP_CHALLENGES]);
    if (is_attendance(file->name))
        return sweep_is_older(desk, &file->status, keep[KEEP_GUESTS]);
    return sweep_is_older(desk, &file->status, keep[KEEP_GAMES]) &&
           !is_kept_for_good(file) &&
           !(posting_read_name(file->name, &posting) &&
             posting.date > ageing->last_closed_date);
}

int
sweep_old_files(const struct desk *desk, int last_closed)
{
    return sweep_everywhere(desk, is_old,
                            &(struct ageing){desk, date_number(last_closed)});
}

static bool
belongs_to_leaver(const struct swept *file, const void *context)
{
    const struct leaver *leaver = context;
    bool is_owned = (int64_t)file->status.st_uid == leaver->who->uid;
    bool takes_all = is_owned && leaver->is_whole_account;
    uint64_t guest_hash = leaver->who->guest_hash;
    struct posting posting;
    struct posted_run run;
    struct letter letter;

    if (posting_read_name(file->name, &posting))
        return takes_all || (is_owned && posting.guest_hash == guest_hash);
    if (posted_run_read_name(file->name, &run))
        return takes_all || (is_owned && run.guest_hash == guest_hash);
    if (letter_read_name(file->name, &letter))
        return takes_all || letter.from == leaver->contact_id ||
               letter.to == leaver->contact_id;
    return is_owned && guest_hash == 0 &&
           starts_with(file->name, ATTENDANCE_SEEN);
}

int
sweep_player(const struct desk *desk, const struct site_player *who)
{
    struct contact contact = contact_of(who->uid, who->guest);

    return sweep_everywhere(desk, belongs_to_leaver,
                            &(struct leaver){who,
                                             desk_is_whole_account(desk, who),
                                             contact_id(&contact)});
}
