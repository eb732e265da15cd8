/* Finding the account names for a whole board, which may be very long. */
#ifndef BOARDS_ACCOUNT_LIST_H
#define BOARDS_ACCOUNT_LIST_H

#include "boards/board.h"

/* Names every row. Looking each account up would read /etc/passwd thousands of
 * times, so this reads it once, and looks up only the uids that it lacks. It
 * never lists a network's accounts, such as those in LDAP. */
void account_list_name_rows(const struct board *board);

#endif
