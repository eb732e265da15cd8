#include "support/tapper.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/utf8.h"
#include "rules/tap_along.h"

/* At 80 x 24 a ball crosses 55 columns in its last second and a half. */
#define COLUMN_TIME (MILLISECONDS(1500) / 55)
#define WATCHED_COLUMNS 24

/* The columns from the mark to the first ball that is this far away, or -1. */
static int
ball_beyond(struct terminal *terminal, int least)
{
    const char *text = terminal_screen(terminal);
    int mark = 0;

    for (uint32_t glyph; (glyph = utf8_next(&text)) != U'▾';) {
        if (*text == '\0')
            return -1;
        mark = glyph == '\n' ? 0 : mark + 1;
    }
    /* The track is the row below the mark. */
    text = strchr(text, '\n') + 1;
    for (int col = -mark; *text != '\n'; col++)
        if (utf8_next(&text) == U'●' && col >= least)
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
