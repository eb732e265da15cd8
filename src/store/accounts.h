/* The user database. Alone in its file, so that tests can link their own. */
#ifndef STORE_ACCOUNTS_H
#define STORE_ACCOUNTS_H

#include <stdint.h>

struct account_name {
    char text[40];
};

/* "#UID" for a uid with no account. It can be slow, as over a network. */
struct account_name account_name(int64_t uid);

#endif
