#include "admin/errand.h"

#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/translate.h"

#define USUAL_NOBODY 65534

static bool
become(const struct desk *desk, uid_t uid, gid_t gid, struct fault *fault)
{
    if (fchdir(desk->folder) != 0 ||
        (geteuid() == 0 && uid != 0 &&
         (setgroups(0, NULL) != 0 || setgid(gid) != 0 || setuid(uid) != 0)))
        return fault_set(fault, _("cannot act as %s: %s"),
                         account_name(uid).text, fault_cause(errno));
    site_follow(ERRAND_SHARED_PATH);
    return true;
}

/* A club may open its shared folder to one group alone. */
bool
errand_give_up_rights(const struct desk *desk, struct fault *fault)
{
    const struct passwd *nobody = getpwnam("nobody");
    gid_t group = nobody != NULL ? nobody->pw_gid : USUAL_NOBODY;
    struct stat folder;

    if (fstat(desk->folder, &folder) == 0 && folder.st_gid != 0)
        group = folder.st_gid;
    if (!become(desk, nobody != NULL ? nobody->pw_uid : USUAL_NOBODY, group,
                fault))
        return false;
    return access(ERRAND_SHARED_PATH, R_OK | X_OK) == 0 ||
           fault_set(fault,
                     _("%.700s must be open to everyone, with mode 1777"),
                     desk->shared_path);
}

bool
errand_reaches_guests(const struct desk *desk)
{
    return desk->guests_uid != NO_GUEST_ACCOUNT &&
           (geteuid() == 0 || desk->guests_uid == (int64_t)geteuid());
}

/* The home is found as it is when sshd starts the game. */
static bool
become_guests(struct errand *errand, struct fault *fault)
{
    const struct desk *desk = errand->desk;
    const struct passwd *account = getpwuid((uid_t)desk->guests_uid);
    bool is_other = desk->guests_uid != (int64_t)geteuid();

    if (is_other && (account == NULL || !errand_reaches_guests(desk)))
        return fault_set(fault, _("only root can reach the guests' files"));
    if (is_other) {
        setenv("HOME", account->pw_dir, true);
        unsetenv("XDG_DATA_HOME");
    }
    if (!become(desk, (uid_t)desk->guests_uid,
                is_other ? account->pw_gid : getegid(), fault))
        return false;
    home_locate(&errand->host);
    return true;
}

static _Noreturn void
run_child(struct errand *errand, int fd, struct fault *fault)
{
    if (errand->desk->log != NULL)
        close(fileno(errand->desk->log));
    errand->answer = fdopen(fd, "w");
    _exit(errand->answer != NULL &&
                  (errand->is_for_guests
                       ? become_guests(errand, fault)
                       : errand_give_up_rights(errand->desk, fault)) &&
                  errand->work(errand, fault) && fclose(errand->answer) == 0
              ? EXIT_SUCCESS
              : EXIT_FAILURE);
}

static bool
read_answer(struct errand *errand, int fd)
{
    FILE *answer = fdopen(fd, "r");

    if (answer == NULL) {
        close(fd);
        return false;
    }
    while (
        array_grow((void *)&errand->items, errand->count, errand->item_size) &&
        fread((char *)errand->items + (size_t)errand->count * errand->item_size,
              errand->item_size, 1, answer) == 1)
        errand->count++;

    bool is_whole = feof(answer);

    fclose(answer);
    return is_whole;
}

/* The child's fault comes back in shared memory. */
bool
errand_run(const struct desk *desk, struct errand *errand, struct fault *fault)
{
    struct fault *cause = mmap(NULL, sizeof *cause, PROT_READ | PROT_WRITE,
                               MAP_SHARED | MAP_ANON, -1, 0);
    int ends[2], status = -1;

    if (cause == MAP_FAILED)
        return fault_set(fault, _("out of memory"));
    errand->desk = desk;
    fault_set(cause, _("a process of the command's own has failed"));
    if (pipe(ends) == 0) {
        pid_t child = fork();

        if (child == 0) {
            close(ends[0]);
            run_child(errand, ends[1], cause);
        }
        close(ends[1]);

        bool is_whole = read_answer(errand, ends[0]);

        if (child < 0 || waitpid(child, &status, 0) != child || !is_whole)
            status = -1;
    }
    if (status != 0)
        fault_set(fault, "%.*s", (int)sizeof cause->text - 1, cause->text);
    munmap(cause, sizeof *cause);
    return status == 0;
}

void
errand_answer(const struct errand *errand, const void *item)
{
    fwrite(item, errand->item_size, 1, errand->answer);
}
