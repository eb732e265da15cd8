/* How quickly a key shows. */
#include "bench/bench.h"

#define KEYS 120

/* Sends Right and Left in turn, each of which must change the picture. */
static double
key_to_first_byte_ms(const struct window *window, const char *arguments)
{
    struct samples waits = {0};

    fresh_home();

    struct terminal *terminal = touhu_start(
        (struct setup){window->cols, .rows = window->rows}, arguments);

    terminal_run_for(terminal, SECONDS(1));
    for (int i = 0; i < KEYS; i++) {
        terminal_run_for(terminal, MILLISECONDS(50 + i % 23));

        nanos sent = terminal_clock();

        terminal_send(terminal, i % 2 ? LEFT : RIGHT);
        WAIT_UNTIL(terminal, terminal->was_sent > sent);
        samples_add(&waits, as_ms(terminal->was_sent - sent));
    }
    terminal_free(terminal);
    return samples_quantile(&waits, 0.5);
}

void
bench_keys(void)
{
    for (int i = 0; i < WINDOWS; i++) {
        double aiming = key_to_first_byte_ms(&windows[i], "classic"),
               choosing = key_to_first_byte_ms(&windows[i], "trials");

        report(aiming <= 1 && choosing <= 1,
               "from a key to the first byte at %d x %d: %.2f ms when aiming, "
               "%.2f ms on the trials' map",
               windows[i].cols, windows[i].rows, aiming, choosing);
    }
}
