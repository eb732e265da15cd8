/* The ladder lists the players of a match from first place to last, down the
 * top left corner. A seat is a player's number in the match. */
#ifndef WIDGETS_LADDER_H
#define WIDGETS_LADDER_H

#include "base/text.h"
#include "paint/canvas.h"
#include "rules/record.h"

#define LADDER_COLS 20
#define LADDER_TOP_ROW 2

/* Fills `order` with the seats from first place to last. Ties go by seat. */
void ladder_order(const struct match *match, int order[MOST_SEATS]);
/* Returns a seat's name, after a "*" if its player sets the power by hand (the
 * setting `untimed`). */
struct sentence ladder_name(const struct record *record, int seat);
/* How many names to list: as many as fit above the thrower's head, but at least
 * 2, and exactly 2 in a window of fewer than 20 rows. */
int ladder_room(const struct canvas *canvas);
/* Draws a row for each seat that fits: its name, its score, and `marks[seat]`,
 * a note of up to three columns on that player's current arrow, such as "+5"
 * for points won or "x" for a miss. The note may be empty. The row of seat
 * `focus`, which may be NO_SEAT, begins with an arrowhead. It draws at most
 * ladder_room() rows, or two if `brief`. `focus` always gets one, and the
 * others go to the best-placed players. If a live match's result cannot be
 * trusted (see enum doubt in rules/record.h), a warning is drawn below the
 * rows. */
void ladder_draw(struct canvas *canvas, const struct record *record,
                 const struct match *match, int focus, bool brief,
                 const struct sentence marks[MOST_SEATS]);

#endif
