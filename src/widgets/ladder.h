/* The standings of many seats, down the top left corner. */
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
/* Each seat has a mark of up to three columns. If `brief`, or in a low window,
 * only the leader and `focus` show. */
void ladder_draw(struct canvas *canvas, const struct record *record,
                 const struct match *match, int focus, bool brief,
                 const struct sentence marks[MOST_SEATS]);

#endif
