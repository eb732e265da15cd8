/* The names and symbols for feats: the ways that an arrow can score or miss. */
#ifndef WIDGETS_FEATS_H
#define WIDGETS_FEATS_H

#include "rules/attempt.h"

/* `chinese` is the game's old Chinese term, or empty. `english` is already in
 * the player's language. Both are empty for FEAT_MISS. */
struct feat_name {
    const char *chinese, *english;
};

struct feat_name feat_name(const struct outcome *outcome);
/* Returns a character for how an arrow ended, or " " for a NULL `outcome`. */
const char *feat_symbol(const struct outcome *outcome, bool unicode);
/* Returns a coloured square for a chat, or feat_symbol() without `unicode`. */
const char *feat_square(const struct outcome *outcome, bool unicode);

#endif
