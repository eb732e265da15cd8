/* How the Journey's medals are named and shown. */
#ifndef WIDGETS_MEDALS_H
#define WIDGETS_MEDALS_H

#include "base/nanos.h"
#include "paint/canvas.h"
#include "rules/journey.h"

/* Returns a translated name, such as "Gold". */
const char *medal_name(enum medal medal);
/* Returns one column of text, whose shape tells the medal without colour. */
const char *medal_symbol(enum medal medal, bool unicode);
/* Returns an ink that can be read on a dark ground and on paper. */
enum ink medal_ink(enum medal medal);
/* Draws the medal being awarded, at the size and pace of stamp_press(). In the
 * painted looks it is a seal of the medal's colour. */
void medal_press(struct canvas *canvas, int col, int row, enum medal medal,
                 nanos age);

#endif
