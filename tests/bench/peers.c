/* How quickly touhu starts and answers a key, beside other terminal games. */
#include <unistd.h>

#include "bench/bench.h"

#define KEYS 120
#define STARTS 60

struct contender {
    const char *name, *command;
    const char *first_screen; /* text that comes at the end of it */
    const char *keys_to_play;
    const char *keys[2]; /* each changes the picture */
};

static const struct contender contenders[] = {
    {"touhu", "./touhu classic", "q quit", "", {UP, DOWN}},
    {"moon-buggy", "/usr/games/moon-buggy", "start game", " ", {"a", " "}},
    {"ninvaders",
     "/usr/games/ninvaders",
     "Press SPACE",
     " ",
     {"\033OD", "\033OC"}},
    {"bastet", "/usr/games/bastet", "Quit", "\r", {"\033OD", "\033OC"}},
    {"vitetris", "/usr/games/vitetris", "Highscores", "\r\r\r", {LEFT, RIGHT}},
};

static bool
is_installed(const struct contender *contender)
{
    return contender == contenders || access(contender->command, X_OK) == 0;
}

static double
key_to_first_byte_ms(const struct contender *contender)
{
    struct terminal *terminal =
        terminal_start((struct setup){0}, contender->command);
    struct samples waits = {0};

    terminal_wait_for(terminal, contender->first_screen);
    for (const char *key = contender->keys_to_play; *key; key++) {
        terminal_send(terminal, (char[]){*key, '\0'});
        terminal_run_for(terminal, MILLISECONDS(700));
    }
    for (int i = 0; i < KEYS; i++) {
        terminal_run_for(terminal, MILLISECONDS(50 + i % 23));

        nanos sent = terminal_clock();

        terminal_send(terminal, contender->keys[i % 2]);
        while (terminal->was_sent < sent &&
               terminal_clock() < sent + MILLISECONDS(250))
            terminal_pump(terminal, MILLISECONDS(10));
        if (terminal->was_sent > sent)
            samples_add(&waits, as_ms(terminal->was_sent - sent));
    }
    terminal_free(terminal);
    return samples_quantile(&waits, 0.5);
}

void
bench_keys(void)
{
    for (int i = 0; i < COUNT(contenders); i++) {
        if (!is_installed(&contenders[i]))
            continue;

        double wait = key_to_first_byte_ms(&contenders[i]);

        if (i == 0)
            report(wait <= 1, "a key that aims, to the first byte: %.3f ms",
                   wait);
        else
            printf("        %s: %.3f ms\n", contenders[i].name, wait);
    }
}

/* In turns, so that a change in the machine's mood falls on all alike. */
void
bench_start(void)
{
    static struct samples times[COUNT(contenders)];

    for (int run = 0; run < STARTS * COUNT(contenders); run++) {
        int i = run % COUNT(contenders);

        if (!is_installed(&contenders[i]))
            continue;

        /* The delay lets each read be timed before the emulator gets to work.
         */
        struct terminal *terminal =
            terminal_start((struct setup){.round_trip = MILLISECONDS(20)},
                           contenders[i].command);

        terminal_wait_for(terminal, contenders[i].first_screen);
        samples_add(&times[i], as_ms(terminal->was_sent - terminal->started));
        terminal_free(terminal);
    }
    for (int i = 0; i < COUNT(contenders); i++)
        if (times[i].count > 0)
            printf("        %s: %.2f ms\n", contenders[i].name,
                   samples_quantile(&times[i], 0.5));
}
