#include "admin/desk.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/date.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "files/file.h"
#include "files/folder.h"
#include "site/site_file.h"
#include "site/verdicts.h"

static bool
is_installed_folder(const struct stat *folder)
{
    struct stat installed;

    return stat(SCORES_FOLDER, &installed) == 0 &&
           installed.st_dev == folder->st_dev &&
           installed.st_ino == folder->st_ino;
}

/* With no account named for them, any guests are the admin's own. */
static int64_t
find_guests_account(const struct stat *folder)
{
    struct sentence name = site_config()->label[SITE_GUEST_ACCOUNT];
    struct file state;

    if (name.text[0] == '\0' && is_installed_folder(folder) &&
        file_read_plain(HOST_STATE_FILE, &state) == 0)
        name = text_start(state.text, strcspn(state.text, " \n"));
    if (name.text[0] == '\0')
        return geteuid();

    const struct passwd *account = getpwnam(name.text);

    return account != NULL ? (int64_t)account->pw_uid : NO_GUEST_ACCOUNT;
}

bool
desk_open(struct desk *desk, struct fault *fault)
{
    struct site_config config;
    struct stat status;

    desk->folder = folder_open(desk->shared_path);
    if (desk->folder < 0 || fstat(desk->folder, &status) != 0)
        return fault_set(fault, "%.700s: %s", desk->shared_path,
                         fault_cause(errno));
    if (geteuid() != 0 && geteuid() != status.st_uid)
        return fault_set(fault,
                         _("admin is for root, and for the owner of %.700s"),
                         desk->shared_path);
    desk->config_is_sound = config_load(desk->folder, &config, desk->complain);
    site_follow(desk->shared_path);
    site_overlook_bars(true);
    desk->today = date_local_day(desk->now);
    desk->guests_uid = find_guests_account(&status);
    return true;
}

/* Only the admin can open the log, so no player can hold its lock. */
static FILE *
open_log(int folder)
{
    site_file_clear_way(folder, ADMIN_LOG_FILE, S_IFREG);
    file_write_in(folder, ADMIN_LOG_FILE, "", 0600, PLACE_NEW);

    int fd = openat(folder, ADMIN_LOG_FILE,
                    O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status;
    FILE *log = NULL;

    if (fd < 0)
        return NULL;
    errno = EPERM;
    if (fstat(fd, &status) == 0 && site_file_is_trusted(folder, &status) &&
        flock(fd, LOCK_EX) == 0)
        log = fdopen(fd, "a");
    if (log == NULL)
        close(fd);
    return log;
}

/* A damaged line would be lost when the rulings are written again. */
bool
desk_begin_changes(struct desk *desk, const char *command, struct fault *fault)
{
    desk->command = sentence("%s", command);
    desk->log = open_log(desk->folder);
    if (desk->log == NULL)
        return fault_set(fault, "%s: %s", ADMIN_LOG_FILE, fault_cause(errno));
    site_refresh();
    return rulings_load(desk->folder, &desk->rulings, fault);
}

void
desk_close(struct desk *desk)
{
    if (desk->log != NULL)
        fclose(desk->log);
    if (desk->folder >= 0)
        close(desk->folder);
    rulings_free(&desk->rulings);
    site_overlook_bars(false);
}

void
desk_log(const struct desk *desk, const char *text)
{
    const char *behind_sudo = getenv("SUDO_USER");
    struct account_name own = account_name(geteuid());
    struct sentence time = date_format_time(desk->now);
    const char *const fields[] = {time.text,
                                  behind_sudo != NULL ? behind_sudo : own.text,
                                  desk->command.text, text};

    for (int i = 0; i < COUNT(fields) && desk->log != NULL; i++) {
        utf8_print_safely(desk->log, fields[i]);
        fputc(i + 1 < COUNT(fields) ? '\t' : '\n', desk->log);
    }
    if (desk->log != NULL && fflush(desk->log) != 0)
        desk->complain(
            sentence("%s: %s", ADMIN_LOG_FILE, fault_cause(errno)).text);
}

void
desk_say(const struct desk *desk, const char *format, ...)
{
    char line[sizeof(struct fault)] = "";
    va_list arguments;

    va_start(arguments, format);
    text_append_list(line, sizeof line, format, arguments);
    va_end(arguments);
    utf8_print_safely(desk->out, line);
    fputc('\n', desk->out);
    desk_log(desk, line);
}

struct ruling
desk_ruling(const struct desk *desk, enum ruling_kind kind,
            const struct site_player *who, const char *what)
{
    struct ruling ruling = {kind, desk->now, .who = *who};

    if (who->guest_hash == 0 && who->uid != desk->guests_uid &&
        kind != RULING_RENAME && kind != RULING_ANNOUNCE)
        ruling.who.guest_hash = WHOLE_ACCOUNT;
    text_append(ruling.what, sizeof ruling.what, "%s", what);
    return ruling;
}

bool
desk_add_ruling(struct desk *desk, struct ruling ruling, struct fault *fault)
{
    return rulings_add(&desk->rulings, ruling) ||
           fault_set(fault, _("out of memory"));
}

bool
desk_ruling_is_on(const struct ruling *ruling, const struct site_player *who)
{
    struct site_player subject = ruling->who;

    if (subject.guest_hash == WHOLE_ACCOUNT)
        subject.guest_hash = 0;
    return site_player_equal(&subject, who);
}

/* The copy's index goes out of date, and only its list is ever read. */
int
desk_drop_rulings(struct desk *desk, enum ruling_kind kind,
                  const struct site_player *who, const char *what)
{
    struct rulings *rulings = &desk->rulings;
    int count = rulings->count;

    rulings->count = 0;
    for (int i = 0; i < count; i++) {
        const struct ruling *ruling = &rulings->items[i];

        if (ruling->kind != kind || !desk_ruling_is_on(ruling, who) ||
            (what != NULL && strcmp(ruling->what, what) != 0))
            rulings->items[rulings->count++] = *ruling;
    }
    return count - rulings->count;
}

bool
desk_save_rulings(const struct desk *desk, struct fault *fault)
{
    if (!rulings_save(desk->folder, &desk->rulings, fault))
        return false;
    site_refresh();
    return true;
}
