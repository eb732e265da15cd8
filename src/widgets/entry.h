/* A line for the player to type into, inside a panel. */
#ifndef WIDGETS_ENTRY_H
#define WIDGETS_ENTRY_H

#include "paint/canvas.h"

/* Draws the text, or as much of its end as fits, on the box's third row. */
void entry_draw(struct canvas *canvas, struct box box, const char *typed);
/* Draws a remark at the bottom of the box, or in its place any complaint, which
 * may take all the rows under the entry. */
void entry_draw_remark(struct canvas *canvas, struct box box,
                       const char *remark, const char *complaint);

#endif
