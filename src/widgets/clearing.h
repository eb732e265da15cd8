/* Finds room for a panel where it hides neither other panels nor the "puzzle",
 * which is everything that the player aims by. */
#ifndef WIDGETS_CLEARING_H
#define WIDGETS_CLEARING_H

#include "paint/canvas.h"
#include "physics/field.h"

/*
 * Tags the cells of the pots and obstacles, the thrower, the wind's streamer
 * and the meter as TAG_PUZZLE. Call it after the scene is drawn, before any
 * panel.
 */
void clearing_mark_puzzle(struct canvas *canvas, const struct field *field);
/*
 * Moves a box to the nearest of the places where it hides least, from `top_row`
 * down to just above the window's last two rows. Returns whether it hides
 * nothing there.
 */
bool clearing_find(const struct canvas *canvas, int top_row, struct box *box);

#endif
