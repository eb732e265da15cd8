/* What each feat is called, and the symbol that stands for an arrow. */
#ifndef WIDGETS_FEATS_H
#define WIDGETS_FEATS_H

#include "rules/attempt.h"

/* `chinese` is Sima Guang's name for the feat, or empty if he gave none. */
struct feat_name {
    const char *chinese, *english;
};

struct feat_name feat_name(const struct outcome *outcome);
/* Returns one character for how an arrow ended. NULL means not yet thrown. */
const char *feat_symbol(const struct outcome *outcome, bool unicode);

#endif
