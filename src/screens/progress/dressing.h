/* The part of the page of progress where the player chooses an outfit, and sees
 * it worn. `chosen` is the highlighted piece. */
#ifndef SCREENS_PROGRESS_DRESSING_H
#define SCREENS_PROGRESS_DRESSING_H

#include "ui/ui.h"

#define DRESSING_KEY 'o'

/* Returns false once the player has finished. */
bool dressing_handle(struct ui *ui, int *chosen, const struct event *event);
void dressing_draw(struct ui *ui, int chosen, struct canvas *canvas);

#endif
