/* Draws the scene behind every screen, as a painting or in lines, and keeps the
 * parts that have not changed since the last frame. */
#ifndef WIDGETS_BACKDROP_H
#define WIDGETS_BACKDROP_H

#include "paint/canvas.h"
#include "paint/surface.h"
#include "scenery/tableau.h"

/* A backdrop starts as all zero. */
struct backdrop {
    struct tableau tableau; /* the last tableau that was drawn */
    struct display display; /* what it was drawn for; all zero at first */
    struct grid drawing;    /* that tableau as line art */
    struct surface painting;
    struct outfit outfit; /* the player's, for a tableau with no attire given */
};

/* Covers the whole canvas, and sets its viewport. `activity` may be NULL. */
void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas,
                   const struct tableau *tableau,
                   const struct activity *activity);
void backdrop_free(struct backdrop *backdrop);

#endif
