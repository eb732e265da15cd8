/* Guests are visitors who play over ssh through one Unix account. Each has a
 * name, a secret code that serves as a password, and a folder for their games.
 * Those folders are inside `host`, the account's own folder of games. */
#ifndef GUESTS_GUESTS_H
#define GUESTS_GUESTS_H

#include "base/text.h"
#include "home/home.h"

#define GUEST_CODE_LENGTH 6
#define GUESTS_FOLDER "guests"

struct guest {
    struct home home;
    char code[GUEST_CODE_LENGTH + 1];
    bool is_new; /* whether guest_arrive() has just created the guest */
};

/* Returns the name to show. If the admin has changed it, `home` has the first.
 */
struct sentence guest_name(const struct guest *guest);
/* Looks a guest up by either name, in any letter case or Unicode form. */
bool guest_find(const struct home *host, const char *typed,
                struct guest *guest);
/* Works like guest_find(), but creates the guest if the name is new. It checks
 * no code. It fails if new_name.h or name_policy.h refuses the name,
 * guest_quota.h leaves no room, or the guest cannot be saved. */
bool guest_arrive(const struct home *host, const char *typed,
                  struct guest *guest, struct fault *fault);
/* Reads the guest in GUESTS_FOLDER/`folder`, where `folder` is a hash of the
 * guest's name. Returns 0 or an errno. */
int guest_read(const struct home *host, const char *folder,
               struct guest *guest);
/* Replaces the code by a new one. Returns 0 or an errno. */
int guest_renew_code(struct guest *guest);
/* Compares codes, ignoring case, full-width forms, spaces and punctuation. */
bool guest_code_matches(const struct guest *guest, const char *code);

#endif
