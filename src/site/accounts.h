/* Looks up a Unix account's name. Tests link their own version instead. */
#ifndef SITE_ACCOUNTS_H
#define SITE_ACCOUNTS_H

#include <inttypes.h>

#include "base/name.h"

/* Returns "#UID" for a uid with no account. Each answer is kept, since with
 * LDAP or NIS a look-up can be slow. */
struct account_name account_name(int64_t uid);

#endif
