#include "screens/screens.h"

#define SCREEN_ENTRY(name, type) [name] = &(type),

const struct screen_type *const screen_types[SCREENS] = {
    EACH_SCREEN(SCREEN_ENTRY)};
