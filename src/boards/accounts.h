/* Looking up an account's name. It has its own file so tests can replace it. */
#ifndef BOARDS_ACCOUNTS_H
#define BOARDS_ACCOUNTS_H

#include <inttypes.h>

struct account_name {
    char text[40];
};

/* Returns "#UID" for a uid with no account. Over a network it can be slow. */
struct account_name account_name(int64_t uid);

#endif
