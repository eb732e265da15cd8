/* Naming very many rows, by reading the whole user database once. */
#ifndef STORE_ACCOUNT_LIST_H
#define STORE_ACCOUNT_LIST_H

#include "store/board.h"

/* It does nothing where accounts come over a network, which may list only some,
 * or a great many. */
void account_list_name_rows(const struct board *board);

#endif
