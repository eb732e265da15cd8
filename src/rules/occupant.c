#include "rules/occupant.h"

const char *const opponent_words[OCCUPANT_OWNER] = {
    "nobody", "novice", "scholar", "master", "human", "ghost"};
