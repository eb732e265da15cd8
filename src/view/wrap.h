/* Breaking text into lines, with or without spaces between its words. */
#ifndef VIEW_WRAP_H
#define VIEW_WRAP_H

#include "base/text.h"
#include "view/canvas.h"

/* Returns the next line of a text that is not empty, and moves past it. */
struct sentence wrap_line(const struct canvas *canvas, const char **text,
                          int cols);

#endif
