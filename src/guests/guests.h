/* The guests of one account: each has a name, a code, and a home inside the
 * host's. */
#ifndef GUESTS_GUESTS_H
#define GUESTS_GUESTS_H

#include "home/home.h"

#define GUEST_CODE_LENGTH 6
#define GUESTS_FOLDER "guests"

struct guest {
    struct home home;
    char code[GUEST_CODE_LENGTH + 1];
    bool is_new;
};

/* Looks a name up, in any case or form. */
bool guest_find(const struct home *host, const char *typed,
                struct guest *guest);
/* The same, but registers the name if it is new. */
bool guest_arrive(const struct home *host, const char *typed,
                  struct guest *guest, struct fault *fault);
/* By the name of their folder. Returns 0, or the errno of what went wrong. */
int guest_read(const struct home *host, const char *folder,
               struct guest *guest);
/* Case, width, spaces and punctuation do not matter. */
bool guest_code_matches(const struct guest *guest, const char *code);

#endif
