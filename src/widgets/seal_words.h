/* What seals ask for, and the ranks that they lead to, in words. */
#ifndef WIDGETS_SEAL_WORDS_H
#define WIDGETS_SEAL_WORDS_H

#include "base/text.h"
#include "rules/seal.h"

struct sentence seal_demand(struct seal seal);
/* One character, which differs by more than its colour. */
const char *seal_symbol(bool earned, bool unicode);
/* Three of those. */
struct sentence seal_row(int earned, bool unicode);
/* By the seals from all the trials. */
const char *seal_rank(int seals);

#endif
