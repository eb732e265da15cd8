/* The panel that lists the keys. */
#ifndef SHELL_HELP_H
#define SHELL_HELP_H

#include "scenery/stage.h"

void help_draw(struct canvas *canvas, struct backdrop *backdrop, bool untimed);

#endif
