/* The end of the Journey. Its pages turn through the ten provinces, where each
 * rival sees the player off, to a couplet and a seal. */
#ifndef SCREENS_JOURNEY_ENDING_H
#define SCREENS_JOURNEY_ENDING_H

#include "base/nanos.h"
#include "home/stages.h"
#include "widgets/backdrop.h"

/* There is a page for each province, from 0, and then this one. */
#define ENDING_LAST_PAGE PROVINCES

/* Fills the canvas with a page that has been up for `age`. */
void ending_draw(int page, const struct journey_progress *progress, nanos age,
                 struct canvas *canvas, struct backdrop *backdrop);

#endif
