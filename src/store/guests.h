/* The guests of one account: each has a code, and a home inside the host's. */
#ifndef STORE_GUESTS_H
#define STORE_GUESTS_H

#include "store/home.h"

#define GUEST_MOST_NAMES 500
#define GUEST_KEPT_DAILIES 60
#define GUEST_KEPT_MATCHES 10
#define GUEST_CODE_LENGTH 6

struct guest {
    struct home home;
    char code[GUEST_CODE_LENGTH + 1];
    bool is_new;
};

/* Looks a name up, and registers it if it is new. */
bool guest_arrive(const struct home *host, const char *name,
                  struct guest *guest, struct fault *fault);
/* Letter case does not matter. */
bool guest_code_matches(const struct guest *guest, const char *code);
/* Removes the oldest games past the limits, except each league's best daily. */
void guest_trim(const struct home *home, int today);

#endif
