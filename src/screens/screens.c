#include "screens/screens.h"

#define SCREEN_ENTRY(name, type) [name] = &(type),

const struct screen_type *const screen_types[SCREENS] = {
    SCREEN_TABLE(SCREEN_ENTRY)};
