/* Describes the terminal and the network link in words. */
#ifndef UI_REPORT_H
#define UI_REPORT_H

#include "base/text.h"
#include "term/facts.h"
#include "term/grid.h"

#define REPORT_LINES 5
#define TMUX_COMMAND "tmux set -p allow-passthrough on"

/* Returns a line for the settings or a bug report. Line 0 matters most. */
struct sentence report_line(int line, const struct term_facts *facts,
                            const struct display *display);
/* Whether a relay, such as mosh or tmux, is known to hide the player's lag. */
bool report_lag_is_hidden(const struct term_facts *facts);
/* Tells the player what to do about a hidden lag. */
struct sentence report_advice(const struct term_facts *facts);

#endif
