/* The power meter beside the thrower. */
#ifndef WIDGETS_GAUGE_H
#define WIDGETS_GAUGE_H

#include "paint/canvas.h"

/* All powers are in hundredths. A mark or a band at 0 is not shown. */
struct gauge {
    int least; /* the power at the foot of the meter */
    int power;
    int mark;                /* the power of the last throw */
    int band_low, band_high; /* the powers that score; see rules/band.h */
    bool band_is_stale;      /* it was found for another angle, so it is dim */
    bool over;               /* the charge has run over the top */
};

void gauge_draw(struct canvas *canvas, const struct gauge *gauge);
/* Returns the power at a cell of the meter, or -1 for any other cell. */
int gauge_power_at(const struct viewport *viewport, int least, int col,
                   int row);

#endif
