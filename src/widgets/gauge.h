/* The power meter beside the thrower. */
#ifndef WIDGETS_GAUGE_H
#define WIDGETS_GAUGE_H

#include "paint/canvas.h"

/* Powers are in the unit of `power_hundredths` (see physics/flight.h), and the
 * top of the meter is FULL_POWER. A `mark` or `band_high` of 0 is not shown. */
struct gauge {
    int least; /* the power at the foot of the meter */
    int power;
    int mark; /* the power of the last throw */
    /* The band: one unbroken range of powers that would score. */
    int band_low, band_high;
    bool band_is_stale; /* the band is for another angle, so it is drawn dim */
    bool over;          /* the player held on past full power */
};

void gauge_draw(struct canvas *canvas, const struct gauge *gauge);
/* Returns the power at a cell of a meter whose foot is `least`, or else -1. */
int gauge_power_at(const struct viewport *viewport, int least, int col,
                   int row);

#endif
