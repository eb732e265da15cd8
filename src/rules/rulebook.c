/* The list has its own file, so that a test can link a longer one. */
#include <stddef.h>

#include "rules/rules1.h"
#include "rules/rules2.h"
#include "rules/rules3.h"

const struct rules *const rulebook[] = {&rules3, &rules2, &rules1, NULL};
