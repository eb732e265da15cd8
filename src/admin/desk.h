/* What every command of `touhu admin` works with: the shared folder, a copy of
 * the rulings to change, and the log. */
#ifndef ADMIN_DESK_H
#define ADMIN_DESK_H

#include "site/site.h"

#define ADMIN_LOG_FILE "admin.log"
/* touhu-host writes the name of the guests' account at the start of this file.
 */
#define HOST_STATE_FILE "/etc/touhu/account"
#define NO_GUEST_ACCOUNT (-1)

struct desk {
    /* The caller sets these, and zeroes the rest. */
    const char *shared_path;
    int64_t now; /* a Unix time */
    FILE *out;
    config_complaint *complain; /* gets whatever is wrong, but stops nothing */

    int folder, today;
    bool config_is_sound;
    int64_t guests_uid;      /* of the account that guests share */
    FILE *log;               /* NULL for a command that changes nothing */
    struct sentence command; /* as it is logged */
    struct rulings rulings;
};

/* Fails unless the caller is root or owns the shared folder. Call desk_close()
 * whatever the result. Until then, every reader ignores bans and strikes. */
bool desk_open(struct desk *desk, struct fault *fault);
/* Opens the log, waits for any other admin to finish, and loads `rulings`. */
bool desk_begin_changes(struct desk *desk, const char *command,
                        struct fault *fault);
void desk_close(struct desk *desk);

/* Prints a line that says what was done, and logs it. */
void desk_say(const struct desk *desk, const char *format, ...)
    PRINTF_LIKE(2, 3);
void desk_log(const struct desk *desk, const char *text);

/* Whether what is done to a player covers every guest of their account too.
 * That is so for any member but the account that the real guests share. */
bool desk_is_whole_account(const struct desk *desk,
                           const struct site_player *who);
/* Returns a ruling made now. */
struct ruling desk_ruling(const struct desk *desk, enum ruling_kind kind,
                          const struct site_player *who, const char *what);
bool desk_add_ruling(struct desk *desk, struct ruling ruling,
                     struct fault *fault);
/* Whether a ruling is on this player. */
bool desk_ruling_is_on(const struct ruling *ruling,
                       const struct site_player *who);
/* Removes the rulings of a kind on a player, and returns how many there were. A
 * `what` of NULL fits any. */
int desk_drop_rulings(struct desk *desk, enum ruling_kind kind,
                      const struct site_player *who, const char *what);
/* Writes the rulings, which from then on hold for every reader. */
bool desk_save_rulings(const struct desk *desk, struct fault *fault);

#endif
