/* Describes the terminal and the network link in words. */
#ifndef UI_REPORT_H
#define UI_REPORT_H

#include "base/text.h"
#include "term/facts.h"
#include "term/grid.h"

#define REPORT_LINES 5
/* The command that lets the game measure the network delay from inside tmux. */
#define TMUX_COMMAND "tmux set -p allow-passthrough on"

/* Returns one of the REPORT_LINES lines. They are numbered from 0, and give the
 * round trip, the kind of input, the size and colours, the terminal's name, and
 * the game's version with the lag that it allows for. */
struct sentence report_line(int line, const struct term_facts *facts,
                            const struct display *display);
/* Whether a program such as mosh or tmux keeps us from measuring the lag (the
 * network delay). */
bool report_lag_is_hidden(const struct term_facts *facts);
/* Tells the player what to do about a hidden lag. */
struct sentence report_advice(const struct term_facts *facts);

#endif
