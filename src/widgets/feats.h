/* What each feat is called, and the symbol that stands for an arrow. */
#ifndef WIDGETS_FEATS_H
#define WIDGETS_FEATS_H

#include "rules/attempt.h"

/* The Chinese is the historical name, from Sima Guang, or else empty. */
struct feat_name {
    const char *chinese, *english;
};

struct feat_name feat_name(const struct outcome *outcome);
/* One character for how an arrow ended; NULL is one that was never thrown. */
const char *feat_symbol(const struct outcome *outcome, bool unicode);

#endif
