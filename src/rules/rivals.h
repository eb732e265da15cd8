/* The characters whom a player can race on the Journey: the rival of each
 * province, numbered as the provinces are, and then the master. */
#ifndef RULES_RIVALS_H
#define RULES_RIVALS_H

#include "rules/journey.h"

enum { NO_CHARACTER = -1, THE_MASTER = PROVINCES, CHARACTERS };

/* What a rival says. LINE_WON is for when the rival has won. */
enum rival_line {
    LINE_GREETING,
    LINE_HALFWAY,
    LINE_WON,
    LINE_LOST,
    RIVAL_LINES
};

static inline bool
character_is_rival(int character)
{
    return character != NO_CHARACTER && character != THE_MASTER;
}

/* Returns the untranslated name, as a record holds it. */
const char *character_name(int character);
/* Returns whose name this is, in exactly this case, or NO_CHARACTER. */
int character_named(const char *name);
/* The result is translated, and fits two rows of the narrowest card. */
const char *rival_line(int rival, enum rival_line line);

#endif
