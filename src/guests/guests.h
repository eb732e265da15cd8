/* The guests who play through one Unix account, the `host`. Each has a name, a
 * secret code that proves it is theirs, and a home folder inside the host's. */
#ifndef GUESTS_GUESTS_H
#define GUESTS_GUESTS_H

#include "home/home.h"

#define GUEST_CODE_LENGTH 6
#define GUESTS_FOLDER "guests"

struct guest {
    struct home home;
    char code[GUEST_CODE_LENGTH + 1];
    bool is_new; /* whether guest_arrive() has just registered the name */
};

/* Looks a guest up by name, in any letter case or Unicode form. */
bool guest_find(const struct home *host, const char *typed,
                struct guest *guest);
/* Works like guest_find(), but registers the name if it is new. */
bool guest_arrive(const struct home *host, const char *typed,
                  struct guest *guest, struct fault *fault);
/* Reads a guest, given the name of their folder. Returns 0 or an errno. */
int guest_read(const struct home *host, const char *folder,
               struct guest *guest);
/* Compares codes, ignoring case, full-width forms, spaces and punctuation. */
bool guest_code_matches(const struct guest *guest, const char *code);

#endif
