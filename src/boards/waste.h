/* Counts the files that were read in vain, for each account. A reader gives up
 * on an account that has many, so that no account can slow it down. */
#ifndef BOARDS_WASTE_H
#define BOARDS_WASTE_H

#include "base/hashmap.h"
#include "site/verdicts.h"

#define MOST_USELESS_FILES 50
/* An honest account can have many void files, and this many count as one. */
#define VOID_FILES_A_USELESS_ONE 50

/* Returns false if memory ran out. */
bool waste_add(struct hashmap *waste, struct hashmap_key account,
               enum verdict verdict);
bool waste_is_excessive(const struct hashmap *waste,
                        struct hashmap_key account);
/* An account has at most this many rows on a board, which is enough for all the
 * guests (visitors over ssh), who share one. */
int most_rows_an_account(void);

#endif
