/* Words for seals, a trial's three awards, and for the ranks they lead to. */
#ifndef WIDGETS_SEAL_WORDS_H
#define WIDGETS_SEAL_WORDS_H

#include "base/text.h"
#include "rules/seal.h"

struct sentence seal_demand(struct seal seal);
/* Returns one character, whose shape shows whether the seal is earned. */
const char *seal_symbol(bool earned, bool unicode);
/* Returns the symbols of a trial's three seals. `earned` is a count. */
struct sentence seal_symbols(int earned, bool unicode);
/* Returns the rank for a total of seals from all the trials. */
const char *seal_rank(int seals);

#endif
