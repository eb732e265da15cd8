/* How quickly a key shows. */
#include "bench/bench.h"

#define KEYS 120

static const struct keyed_screen {
    const char *command;
    const char *keys[2]; /* sent in turn; each changes the picture */
} screens[] = {{"classic", {UP, DOWN}},
               {"settings", {DOWN, UP}},
               {"trials", {RIGHT, LEFT}}};

static double
key_to_first_byte_ms(const struct window *window,
                     const struct keyed_screen *screen)
{
    struct samples waits = {0};

    fresh_home();

    struct terminal *terminal = touhu_start(
        (struct setup){window->cols, .rows = window->rows}, screen->command);

    terminal_run_for(terminal, SECONDS(1));
    for (int i = 0; i < KEYS; i++) {
        terminal_run_for(terminal, MILLISECONDS(50 + i % 23));

        nanos sent = terminal_clock();

        terminal_send(terminal, screen->keys[i % 2]);
        WAIT_UNTIL(terminal, terminal->was_sent > sent);
        samples_add(&waits, as_ms(terminal->was_sent - sent));
    }
    terminal_free(terminal);
    return samples_quantile(&waits, 0.5);
}

void
bench_keys(void)
{
    for (int i = 0; i < WINDOWS * COUNT(screens); i++) {
        const struct window *window = &windows[i / COUNT(screens)];
        const struct keyed_screen *screen = &screens[i % COUNT(screens)];
        double wait = key_to_first_byte_ms(window, screen);

        report(wait <= 1,
               "from a key to the first byte, in %s at %d x %d: %.2f ms",
               screen->command, window->cols, window->rows, wait);
    }
}
