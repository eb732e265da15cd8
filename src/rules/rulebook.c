/* Alone in its file, so that a test can link a longer list in its place. */
#include <stddef.h>

#include "rules/rules1.h"
#include "rules/rules2.h"

const struct rules *const rulebook[] = {&rules2, &rules1, NULL};
