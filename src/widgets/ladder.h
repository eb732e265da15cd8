/* The standings of a match's players (seats), down the top left corner. */
#ifndef WIDGETS_LADDER_H
#define WIDGETS_LADDER_H

#include "base/text.h"
#include "paint/canvas.h"
#include "rules/record.h"

#define LADDER_COLS 20

/* Sorts the seats from first place to last. Tied seats keep their order. */
void ladder_order(const struct match *match, int order[MOST_SEATS]);
/* Returns a seat's name, with "*" if its player threw untimed. */
struct sentence ladder_name(const struct record *record, int seat);
/* `marks` follow the scores, in up to three columns. If `brief`, or in a low
 * window, two seats show: the leader, and seat `focus` or else the second. */
void ladder_draw(struct canvas *canvas, const struct record *record,
                 const struct match *match, int focus, bool brief,
                 const struct sentence marks[MOST_SEATS]);

#endif
