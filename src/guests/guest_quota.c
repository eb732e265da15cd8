#include "guests/guest_quota.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/array.h"
#include "base/date.h"
#include "base/text.h"
#include "boards/history.h"
#include "site/site.h"

/* These are empty files in a guest's folder. Release 1 wrote neither. */
#define UNPROVEN_MARK "unproven"
#define ONE_VISIT_MARK "came-once"

struct evictable_name {
    struct sentence folder;
    struct timespec last_visit;
};

struct census {
    int all_guests; /* the open folder that holds every guest's home */
    time_t now;
    int proven, unproven;
    struct evictable_name *evictable;
    int evictable_count;
};

static bool
has_mark(int folder, const char *mark)
{
    return faccessat(folder, mark, F_OK, 0) == 0;
}

bool
guest_is_unproven(int folder)
{
    return has_mark(folder, UNPROVEN_MARK);
}

static int
stop_at_a_game(const char *name, void *context)
{
    (void)context;
    return strstr(name, ".touhu") != NULL ? EEXIST : 0;
}

static bool
has_games(int folder)
{
    return folder_each(folder, stop_at_a_game, NULL) == EEXIST;
}

static int
count_guest(const char *name, void *context)
{
    struct census *census = context;
    int folder = folder_open_in(census->all_guests, name);
    struct stat status;

    if (folder < 0)
        return 0;

    bool unproven = guest_is_unproven(folder);
    bool may_evict = unproven && fstat(folder, &status) == 0 &&
                     (has_mark(folder, ONE_VISIT_MARK) ||
                      census->now - status.st_mtime >
                          (time_t)GUEST_ABSENT_DAYS * SECONDS_PER_DAY);

    census->unproven += unproven;
    census->proven += !unproven && has_games(folder);
    close(folder);
    if (!may_evict)
        return 0;

    struct evictable_name evictable = {sentence("%s", name), status.st_mtim};

    return ARRAY_APPEND(census->evictable, census->evictable_count, evictable)
               ? 0
               : ENOMEM;
}

static int
longest_gone_first(const void *first, const void *second)
{
    struct timespec a = ((const struct evictable_name *)first)->last_visit,
                    b = ((const struct evictable_name *)second)->last_visit;

    return a.tv_sec != b.tv_sec ? COMPARE(a.tv_sec, b.tv_sec)
                                : COMPARE(a.tv_nsec, b.tv_nsec);
}

/* Removes a key's link, unless the key has since been tied to another name. */
static int
remove_key_link(const char *name, void *folder)
{
    int own = *(int *)folder;
    struct stat leaving, linked;

    if (strncmp(name, GUEST_KEY_MARK, strlen(GUEST_KEY_MARK)) != 0)
        return 0;

    struct sentence link = sentence("../../" GUEST_KEYS_FOLDER "/%s",
                                    name + strlen(GUEST_KEY_MARK));

    if (fstat(own, &leaving) == 0 && fstatat(own, link.text, &linked, 0) == 0 &&
        linked.st_ino == leaving.st_ino)
        unlinkat(own, link.text, 0);
    return 0;
}

bool
guest_remove(int all_guests, const char *name)
{
    int folder = folder_open_in(all_guests, name);

    if (folder < 0)
        return false;
    folder_each(folder, remove_key_link, &folder);
    close(folder);
    return folder_remove_in(all_guests, name) == 0;
}

bool
guest_remove_if_away(int all_guests, const char *name,
                     bool (*is_due)(int folder))
{
    int folder = folder_open_in(all_guests, name);
    bool gone = folder >= 0 && flock(folder, LOCK_EX | LOCK_NB) == 0 &&
                (is_due == NULL || is_due(folder)) &&
                guest_remove(all_guests, name);

    if (folder >= 0)
        close(folder);
    return gone;
}

/* The count includes the newcomer, so a rush of them cannot pass the limits. */
static int
make_room(struct census *census)
{
    int error = folder_each(census->all_guests, count_guest, census);
    int room = LESSER(GUEST_MOST_UNPROVEN,
                      site_config()->limit[MOST_GUESTS] - census->proven);

    if (error != 0 || census->proven >= site_config()->most_proven_guests)
        return error != 0 ? error : EUSERS;
    if (census->evictable_count > 0)
        qsort(census->evictable, (size_t)census->evictable_count,
              sizeof *census->evictable, longest_gone_first);
    for (int i = 0; i < census->evictable_count && census->unproven > room; i++)
        census->unproven -= guest_remove_if_away(
            census->all_guests, census->evictable[i].folder.text,
            guest_is_unproven);
    return census->unproven > room ? EUSERS : 0;
}

static int
mark_and_make_room(int own)
{
    int error = file_write_in(own, UNPROVEN_MARK, "", 0600, PLACE_UNSYNCED);
    struct stat status;

    if (error == 0)
        error = file_write_in(own, ONE_VISIT_MARK, "", 0600, PLACE_UNSYNCED);
    if (error != 0 || fstat(own, &status) != 0)
        return error != 0 ? error : errno;

    struct census census = {folder_open_in(own, ".."), .now = status.st_mtime};

    if (census.all_guests < 0)
        return errno;
    error = make_room(&census);
    close(census.all_guests);
    free(census.evictable);
    return error;
}

/* A folder with games has only lost its code file, and keeps its place. */
int
guest_quota_take(const struct home *guest)
{
    int own = folder_open(guest->path);

    if (own < 0)
        return errno;
    flock(own, LOCK_SH);

    int error = has_games(own) ? 0 : mark_and_make_room(own);

    close(own);
    return error;
}

void
guest_quota_give_back(const struct home *guest)
{
    unlink(home_within(guest, UNPROVEN_MARK).path);
    unlink(home_within(guest, ONE_VISIT_MARK).path);
    rmdir(guest->path);
}

/* The folder's mtime records the last visit. */
int
guest_quota_enter(const struct home *guest, bool is_first_visit)
{
    int folder = folder_open(guest->path);

    if (folder < 0)
        return -1;
    flock(folder, LOCK_SH);
    if (!is_first_visit)
        unlink(home_within(guest, ONE_VISIT_MARK).path);
    futimens(folder, NULL);
    return folder;
}

void
guest_quota_note_finished_game(const struct home *guest)
{
    unlink(home_within(guest, UNPROVEN_MARK).path);
}

static bool
is_best_daily(const struct history *history, struct home_entry entry)
{
    for (int i = 0; i < history->dailies.count; i++) {
        const struct row *row = &history->dailies.rows[i];

        if (row->entry.day == entry.day && row->entry.mode == entry.mode &&
            row->entry.number == entry.number)
            return board_is_best(&history->dailies, row);
    }
    return false;
}

void
guest_trim(const struct home *home, int today)
{
    int dailies[MODES] = {0}, others = 0;
    struct home_entry *entries;
    struct history history;
    int count = home_list(home, ANY_DAY, &entries);

    history_open(home, today, &history);
    while (history.unread > 0)
        history_read_more(&history);
    for (int i = count - 1; i >= 0; i--) {
        struct home_entry entry = entries[i];
        /* A day's later attempts count as matches, so they evict no daily. */
        bool is_daily = mode_is_daily(entry.mode);

        for (int j = i - 1; j >= 0 && entries[j].day == entry.day; j--)
            is_daily &= entries[j].mode != entry.mode;
        if ((is_daily ? ++dailies[entry.mode] > GUEST_KEPT_DAILIES
                      : ++others > GUEST_KEPT_MATCHES) &&
            !is_best_daily(&history, entry))
            home_remove(home, entry);
    }
    history_close(&history);
    free(entries);
}
