/* Every screen, by its name in ui/route.h. */
#ifndef SCREENS_SCREENS_H
#define SCREENS_SCREENS_H

#include "ui/screen.h"

#define SCREEN_DECLARATION(name, type) extern const struct screen_type type;
EACH_SCREEN(SCREEN_DECLARATION)
#undef SCREEN_DECLARATION

extern const struct screen_type *const screen_types[SCREENS];

#endif
