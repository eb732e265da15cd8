/* Version 3 of the rules, in which each scene has a fine way in of its own. */
#ifndef RULES_RULES3_H
#define RULES_RULES3_H

#include "rules/rules.h"

extern const struct rules rules3;

#endif
