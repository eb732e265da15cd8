#include "paint/ink.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

#define AS_COLOURS(name, painted, of_8, bold) {painted, of_8, bold},
const struct ink_colours ink_colours[INKS] = {EACH_INK(AS_COLOURS)};
