/* Naming very many rows, by reading the whole user database once. */
#ifndef BOARDS_ACCOUNT_LIST_H
#define BOARDS_ACCOUNT_LIST_H

#include "boards/board.h"

/* It does nothing where accounts come over a network, which may list only some,
 * or a great many. */
void account_list_name_rows(const struct board *board);

#endif
