#include "widgets/medals.h"

#include "base/translate.h"

/* Each symbol has a substitute in term/charset.c, or is always narrow. */
static const struct {
    const char *name, *symbol, *ascii;
    enum ink ink;
} medals[MEDALS] = {
    [MEDAL_NONE] = {N_("No medal"), "·", ".", INK_QUIET},
    [MEDAL_BRONZE] = {N_("Bronze"), "○", "o", INK_BRONZE_MEDAL},
    [MEDAL_SILVER] = {N_("Silver"), "◎", "@", INK_SILVER_MEDAL},
    [MEDAL_GOLD] = {N_("Gold"), "●", "*", INK_GOLD_MEDAL},
    [MEDAL_JADE] = {N_("Jade"), "▮", "#", INK_JADE_MEDAL},
};

const char *
medal_name(enum medal medal)
{
    return _(medals[medal].name);
}

const char *
medal_symbol(enum medal medal, bool unicode)
{
    return unicode ? medals[medal].symbol : medals[medal].ascii;
}

enum ink
medal_ink(enum medal medal)
{
    return medals[medal].ink;
}
