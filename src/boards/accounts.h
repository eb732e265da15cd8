/* The user database. Alone in its file, so that tests can link their own. */
#ifndef BOARDS_ACCOUNTS_H
#define BOARDS_ACCOUNTS_H

#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>

struct account_name {
    char text[40];
};

/* "#UID" for a uid with no account. It can be slow, as over a network. */
struct account_name account_name(int64_t uid);

static inline struct account_name
account_number(int64_t uid)
{
    struct account_name name;

    snprintf(name.text, sizeof name.text, "#%" PRId64, uid);
    return name;
}

#endif
