#include "admin/guest_errands.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "admin/errand.h"
#include "admin/sweep.h"
#include "base/date.h"
#include "base/translate.h"
#include "guests/guest_quota.h"
#include "site/names.h"

#define HASH_DIGITS_SHOWN 12

/* What an errand is to do for one guest. */
struct task {
    const struct site_player *who;
    bool (*work)(const struct errand *errand, struct guest *guest,
                 struct fault *fault);
    const struct guest_key *key;
};

struct fingerprint
key_label(const struct guest_key *key)
{
    struct fingerprint label = key->fingerprint;

    if (label.text[0] == '\0')
        text_append(label.text, sizeof label.text, "old:%.*s",
                    HASH_DIGITS_SHOWN, key->hash);
    return label;
}

static int
open_all_guests(const struct errand *errand)
{
    return folder_open(home_within(&errand->host, GUESTS_FOLDER).path);
}

/* Calls `visit` with the name and the status of each guest's folder. */
static bool
visit_folders(const struct errand *errand,
              void (*visit)(const struct errand *errand, int all_guests,
                            const char *name, const struct stat *status),
              struct fault *fault)
{
    int all_guests = open_all_guests(errand), error = errno;
    DIR *listing = all_guests >= 0 ? folder_list(all_guests) : NULL;
    const struct dirent *entry;
    struct stat status;

    if (listing == NULL)
        return error == ENOENT ||
               fault_set(fault, "%.700s: %s", errand->host.path,
                         fault_cause(error));
    while ((entry = folder_next(listing)) != NULL)
        if (fstatat(all_guests, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) ==
                0 &&
            S_ISDIR(status.st_mode))
            visit(errand, all_guests, entry->d_name, &status);
    closedir(listing);
    close(all_guests);
    return true;
}

static void
answer_with_guest(const struct errand *errand, int all_guests, const char *name,
                  const struct stat *status)
{
    struct guest_key keys[GUEST_MOST_KEYS];
    struct guest guest;

    (void)all_guests;
    if (guest_read(&errand->host, name, &guest) != 0)
        return;

    struct listed_player entry = {
        site_player_of(guest.home.uid, guest.home.guest),
        date_local_day(status->st_mtime), .has_folder = true};
    int count = guest_keys_list(&guest, keys);

    for (int i = 0; i < count; i++)
        text_append(entry.keys, sizeof entry.keys, "%s%s", i > 0 ? " " : "",
                    key_label(&keys[i]).text);
    errand_answer(errand, &entry);
}

static bool
list_guests(const struct errand *errand, struct fault *fault)
{
    return visit_folders(errand, answer_with_guest, fault);
}

bool
guest_errand_list(const struct desk *desk, struct player_list *players,
                  struct fault *fault)
{
    return !errand_reaches_guests(desk) ||
           player_list_add_from_errand(
               desk, players,
               (struct errand){list_guests, .is_for_guests = true}, fault);
}

/* A folder's time is that of the guest's last visit, and must stay so. */
static void
restore_time(const char *path, const struct stat *status)
{
    const struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}, status->st_mtim};

    utimensat(AT_FDCWD, path, times, 0);
}

static bool
is_half_written(const struct swept *file, const void *desk)
{
    return swept_is_half_written(desk, file);
}

static bool
leads_nowhere(const struct swept *file, const void *desk)
{
    return is_half_written(file, desk) ||
           (faccessat(file->folder, file->name, F_OK, 0) != 0 &&
            errno == ENOENT);
}

static int
tidy_folder(const struct errand *errand, const struct home *home,
            sweep_test *goes)
{
    return sweep_folder(folder_open(home->path), SWEPT_OTHER, goes,
                        errand->desk);
}

static void
tidy_guest(const struct errand *errand, int all_guests, const char *name,
           const struct stat *status)
{
    const int *keep = site_config()->limit;
    struct home all = home_within(&errand->host, GUESTS_FOLDER),
                own = home_within(&all, name);
    bool is_long_gone = sweep_is_older(errand->desk, status, keep[KEEP_GUESTS]);

    if ((is_long_gone ||
         sweep_is_older(errand->desk, status, keep[KEEP_ONLOOKERS])) &&
        guest_remove_if_away(all_guests, name,
                             is_long_gone ? NULL : guest_is_unproven))
        errand_answer(errand, "");
    else if (tidy_folder(errand, &own, is_half_written) > 0)
        restore_time(own.path, status);
}

static bool
tidy_guests(const struct errand *errand, struct fault *fault)
{
    struct home keys = home_within(&errand->host, GUEST_KEYS_FOLDER);
    bool ok = visit_folders(errand, tidy_guest, fault);

    tidy_folder(errand, &errand->host, is_half_written);
    tidy_folder(errand, &keys, leads_nowhere);
    return ok;
}

/* The answer is one byte for each guest who was removed. */
bool
guest_errand_tidy(const struct desk *desk, int *lapsed, struct fault *fault)
{
    struct errand errand = {tidy_guests, .item_size = 1, .is_for_guests = true};
    bool ok = errand_run(desk, &errand, fault);

    *lapsed = errand.count;
    free(errand.items);
    return ok;
}

static bool
do_task(const struct errand *errand, struct fault *fault)
{
    const struct task *task = errand->context;
    struct guest guest;
    struct stat status;

    if (task->who->uid != errand->host.uid || task->who->guest[0] == '\0' ||
        !guest_find(&errand->host, task->who->guest, &guest) ||
        stat(guest.home.path, &status) != 0)
        return fault_set(
            fault,
            _("%s has no guest's folder here, and so no code and no keys"),
            name_in_full(task->who).text);

    bool ok = task->work(errand, &guest, fault);

    restore_time(guest.home.path, &status);
    return ok;
}

/* Copies at most `size` bytes of the answer, and returns their count, or -1. */
static int
run_task(const struct desk *desk, struct task task, void *answer, size_t size,
         struct fault *fault)
{
    struct errand errand = {do_task, &task, 1, .is_for_guests = true};
    bool ok = errand_run(desk, &errand, fault);

    size = LESSER(size, (size_t)errand.count);
    if (size > 0)
        memcpy(answer, errand.items, size);
    free(errand.items);
    return ok ? (int)size : -1;
}

static bool
tell_keys(const struct errand *errand, struct guest *guest, struct fault *fault)
{
    struct guest_key keys[GUEST_MOST_KEYS];

    (void)fault;
    fwrite(keys, sizeof *keys, (size_t)guest_keys_list(guest, keys),
           errand->answer);
    return true;
}

bool
guest_errand_keys(const struct desk *desk, const struct site_player *who,
                  struct guest_key keys[GUEST_MOST_KEYS], int *count,
                  struct fault *fault)
{
    int size = run_task(desk, (struct task){who, .work = tell_keys}, keys,
                        GUEST_MOST_KEYS * sizeof *keys, fault);

    *count = GREATER(size, 0) / (int)sizeof *keys;
    for (struct guest_key *key = keys; key < keys + *count; key++) {
        key->hash[sizeof key->hash - 1] = '\0';
        key->hash[strspn(key->hash, "0123456789abcdef")] = '\0';
        key->fingerprint.text[sizeof key->fingerprint.text - 1] = '\0';
    }
    return size >= 0;
}

static bool
succeeds(int error, struct fault *fault)
{
    return error == 0 || fault_set(fault, "%s", fault_cause(error));
}

static bool
revoke_key(const struct errand *errand, struct guest *guest,
           struct fault *fault)
{
    return succeeds(
        guest_key_revoke(guest, ((const struct task *)errand->context)->key),
        fault);
}

bool
guest_errand_revoke(const struct desk *desk, const struct site_player *who,
                    const struct guest_key *key, struct fault *fault)
{
    return run_task(desk, (struct task){who, revoke_key, key}, NULL, 0,
                    fault) >= 0;
}

static bool
renew_code(const struct errand *errand, struct guest *guest,
           struct fault *fault)
{
    return succeeds(guest_renew_code(guest), fault) &&
           fputs(guest->code, errand->answer) >= 0;
}

bool
guest_errand_renew_code(const struct desk *desk, const struct site_player *who,
                        struct sentence *code, struct fault *fault)
{
    *code = (struct sentence){""};
    return run_task(desk, (struct task){who, .work = renew_code}, code->text,
                    GUEST_CODE_LENGTH, fault) >= 0;
}

static bool
remove_guest(const struct errand *errand, struct guest *guest,
             struct fault *fault)
{
    return guest_remove(open_all_guests(errand),
                        strrchr(guest->home.path, '/') + 1) ||
           fault_set(fault, _("cannot remove %.700s"), guest->home.path);
}

bool
guest_errand_remove(const struct desk *desk, const struct site_player *who,
                    struct fault *fault)
{
    return run_task(desk, (struct task){who, .work = remove_guest}, NULL, 0,
                    fault) >= 0;
}
