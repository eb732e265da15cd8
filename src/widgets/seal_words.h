/* Words for seals, which are the three awards of each trial, and for ranks. */
#ifndef WIDGETS_SEAL_WORDS_H
#define WIDGETS_SEAL_WORDS_H

#include "base/text.h"
#include "home/rank.h"
#include "paint/canvas.h"
#include "rules/seal.h"

#define SEAL_RANKS_COLS (2 * RANKS - 1)

/* Returns what the seal asks for, such as "Land 3 in a row". */
struct sentence seal_demand(struct seal seal);
/* Returns one character, whose shape shows whether the seal is earned. */
const char *seal_symbol(bool earned, bool unicode);
/* Returns the symbols of a trial's three seals. `earned` is a count. */
struct sentence seal_symbols(int earned, bool unicode);
/* Draws them, with the earned ones in red. */
void seal_draw_symbols(struct canvas *canvas, int col, int row, int earned);
/* Says how far a total of seals is from the next rank. */
struct sentence seal_next_rank(int seals);
/* Draws the ranks as beads on a string, which are red up to `rank`. */
void seal_draw_ranks(struct canvas *canvas, int col, int row, int rank);

#endif
