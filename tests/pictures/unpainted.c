/*
 * Stands in for the painters, so that the pictures and digests of a painted
 * look hold only text and panels. They then stay the same when a painter is
 * retouched or a CPU rounds differently, and they cost no time to paint.
 */
#include "painting/painting.h"

#define FILLER U'░'
#define FILLER_GREY 0x808080

void
painting_update(struct surface *surface, const struct tableau *tableau,
                const struct activity *activity, enum tableau_part changed)
{
    (void)tableau;
    (void)activity;
    if (changed == PART_VENUE)
        surface_finish_layer(surface);
}

/* Every painted cell comes from here, those of the trials' map too. */
struct cell
fit_cell(const struct fitting *fitting, const sample *samples,
         const struct cell *left, const struct cell *before)
{
    (void)fitting;
    (void)samples;
    (void)left;
    (void)before;
    return (struct cell){FILLER, .fg = FILLER_GREY, .bg = FILLER_GREY};
}

int
fit_bytes(const struct cell *cell, const struct cell *left)
{
    (void)cell;
    (void)left;
    return 0;
}
