/* Shows a painting with the chafa program, to compare it with our fitting. */
#ifndef TESTS_CHAFA_H
#define TESTS_CHAFA_H

#include "base/nanos.h"
#include "paint/surface.h"

struct chafa_run {
    nanos cpu;
    size_t bytes;
};

/* Fills `shown` with the cells that chafa prints, using only those blocks that
 * `display` has. Returns false if chafa is not installed. */
bool chafa_show(const struct surface *painting, const struct display *display,
                struct grid *shown, struct chafa_run *run);

#endif
