/* Looks up a Unix account's name. Tests link their own version instead. */
#ifndef BOARDS_ACCOUNTS_H
#define BOARDS_ACCOUNTS_H

#include <inttypes.h>

struct account_name {
    char text[40];
};

/* Returns "#UID" for a uid with no account. With LDAP or NIS it can be slow. */
struct account_name account_name(int64_t uid);

#endif
