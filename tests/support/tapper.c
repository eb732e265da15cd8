#include "support/tapper.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "rules/tap_along.h"

#define BALL "●"
#define RULE "─"
/* At 80 x 24 a ball crosses 55 columns in its last second and a half. */
#define COLUMN_TIME (MILLISECONDS(1500) / 55)
#define WATCHED_COLUMNS 24

/* The columns from the mark to the first ball that is this far away, or -1. */
static int
ball_beyond(struct terminal *terminal, int least)
{
    const char *track = strstr(terminal_screen(terminal), "▾");
    int col = -4;

    if (track == NULL || (track = strstr(strchr(track, '\n'), "│ ")) == NULL)
        return -1;
    for (track += strlen("│ "); *track != ' '; track += strlen(RULE), col++)
        if (col >= least && strncmp(track, BALL, strlen(BALL)) == 0)
            return col;
    return -1;
}

int
tap_along(struct terminal *terminal, nanos error, struct rng *rng)
{
    terminal_wait_for(terminal, "starts ten seconds");
    terminal_send(terminal, " ");
    terminal_wait_for(terminal, "Tap Space");
    for (int note = 0; note < TAP_ALONG_NOTES; note++) {
        int away;

        /* It judges the moment from the last sight before it must commit. */
        WAIT_UNTIL(terminal, (away = ball_beyond(terminal, 5)) >= 0 &&
                                 away <= WATCHED_COLUMNS / 2);
        terminal_run_for(terminal,
                         away * COLUMN_TIME +
                             error * rng_between(rng, -100, 100) / 100);
        terminal_send(terminal, " ");
    }
    WAIT_UNTIL(terminal, !terminal_shows(terminal, "Tap Space"));

    const char *result = strstr(terminal_screen(terminal), "Your lag is ");

    return result != NULL
               ? (int)strtol(result + strlen("Your lag is "), NULL, 10)
               : -1;
}
