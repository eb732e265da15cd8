#include "rules/rules.h"

#include <stddef.h>

const struct rules *
rules_newest(void)
{
    return rulebook[0];
}

const struct rules *
rules_find(int version)
{
    const struct rules *const *rules = rulebook;

    while (*rules != NULL && (*rules)->version != version)
        rules++;
    return *rules;
}
