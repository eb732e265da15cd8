/* What is known of the terminal and the link, in words. */
#ifndef UI_REPORT_H
#define UI_REPORT_H

#include "base/text.h"
#include "term/facts.h"
#include "term/grid.h"

#define REPORT_LINES 5
#define TMUX_COMMAND "tmux set -p allow-passthrough on"

/* For the settings screen, and to paste into a bug report. The weightiest
 * first. */
struct sentence report_line(int line, const struct term_facts *facts,
                            const struct display *display);
/* Whether something between us and the player is known to hide the lag. */
bool report_lag_is_hidden(const struct term_facts *facts);
/* What to do about that. */
struct sentence report_advice(const struct term_facts *facts);

#endif
