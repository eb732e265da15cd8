#include "admin/desk.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/date.h"
#include "base/entropy.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "boards/results.h"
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
find_guests_account(struct desk *desk, const struct stat *folder)
{
    struct sentence name = site_config()->label[SITE_GUEST_ACCOUNT];
    struct file state;

    if (name.text[0] == '\0' && is_installed_folder(folder) &&
        file_read_plain(HOST_STATE_FILE, &state) == 0)
        name = text_start(state.text, strcspn(state.text, " \n"));
    if (name.text[0] == '\0')
        return geteuid();

    const struct passwd *account = getpwnam(name.text);

    if (account != NULL)
        return account->pw_uid;
    desk->config_is_sound = false;
    desk->complain(
        sentence(_("the guests' account, %s, does not exist"), name.text).text);
    return NO_GUEST_ACCOUNT;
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
    site_ignore_bars(true);
    desk->today = date_local_day(desk->now);
    desk->guests_uid = find_guests_account(desk, &status);
    return true;
}

/* Anyone can take one of the admin's names first. But a file of the admin's own
 * that has a wrong mode must not be replaced, or all that it holds is lost. */
static bool
claim_name(const struct desk *desk, const char *name, mode_t type,
           struct fault *fault)
{
    uint64_t bits = 0;

    if (site_file_state(desk->folder, name, type) != SITE_FILE_FOREIGN)
        return site_file_check_mode(desk->folder, name, type, fault);

    int error = entropy_read(&bits);
    struct sentence aside = sentence("%s.foreign-%" PRIx64, name, bits);

    if (error != 0 ||
        renameat(desk->folder, name, desk->folder, aside.text) != 0)
        return fault_set(fault, "%s: %s", name,
                         fault_cause(error != 0 ? error : errno));
    desk->complain(sentence(_("%s was not the admin's, and is moved to %s"),
                            name, aside.text)
                       .text);
    return true;
}

/* Only the admin can open the log, so no player can hold its lock. */
static FILE *
open_log(int folder)
{
    file_write_in(folder, ADMIN_LOG_FILE, "", 0600, PLACE_NEW);
    errno = EPERM;

    int fd =
        site_file_state(folder, ADMIN_LOG_FILE, S_IFREG) == SITE_FILE_COUNTS
            ? openat(folder, ADMIN_LOG_FILE, O_WRONLY | O_APPEND | O_CLOEXEC)
            : -1;
    FILE *log = fd >= 0 && flock(fd, LOCK_EX) == 0 ? fdopen(fd, "a") : NULL;

    if (fd >= 0 && log == NULL)
        close(fd);
    return log;
}

/* Fails if the rulings have a damaged line, since writing them would lose it.
 */
bool
desk_begin_changes(struct desk *desk, const char *command, struct fault *fault)
{
    desk->command = sentence("%s", command);
    if (!claim_name(desk, ADMIN_LOG_FILE, S_IFREG, fault) ||
        !claim_name(desk, RULINGS_FILE, S_IFREG, fault) ||
        !claim_name(desk, RESULTS_FOLDER, S_IFDIR, fault))
        return false;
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
    site_ignore_bars(false);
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

bool
desk_is_whole_account(const struct desk *desk, const struct site_player *who)
{
    return who->guest_hash == 0 && who->uid != desk->guests_uid;
}

struct ruling
desk_ruling(const struct desk *desk, enum ruling_kind kind,
            const struct site_player *who, const char *what)
{
    struct ruling ruling = {kind, desk->now, .who = *who};

    if (desk_is_whole_account(desk, who) && kind != RULING_RENAME &&
        kind != RULING_ANNOUNCE)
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

/* This leaves `latest` out of date, which the desk's copy never uses. */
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
