/* Shows a painting with the chafa program, to compare it with our fitting. */
#ifndef TESTS_CHAFA_H
#define TESTS_CHAFA_H

#include "base/nanos.h"
#include "paint/surface.h"
#include "term/buffer.h"

/* Adds what chafa prints to `out`, given only the blocks that `display` has.
 * Returns false if chafa is not installed. */
bool chafa_show(const struct surface *painting, const struct display *display,
                struct buffer *out, nanos *cpu);

#endif
