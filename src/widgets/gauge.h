/* The power meter beside the thrower. */
#ifndef WIDGETS_GAUGE_H
#define WIDGETS_GAUGE_H

#include "paint/canvas.h"

/* All powers are in hundredths. A mark or a band at 0 is not shown. */
struct gauge {
    int least;
    int power;
    int mark;
    int band_low, band_high;
    bool
        band_is_stale; /* The band was found for another angle, so it is dim. */
    bool over;
};

void gauge_draw(struct canvas *canvas, const struct gauge *gauge);
/* Returns the power at a cell of the meter, or -1 for any other cell. */
int gauge_power_at(const struct viewport *viewport, int least, int col,
                   int row);

#endif
