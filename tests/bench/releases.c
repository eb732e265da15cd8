/* From letting go to the first frame of flight. */
#include "bench/bench.h"

#define THROWS 9
#define ONE_FRAME_MS 17.5

static double
first_frame_ms(struct terminal *terminal, const struct gesture *gesture,
               int power)
{
    wait_until_ready(terminal);
    terminal_run_for(terminal, SECONDS(1));
    terminal_send(terminal, gesture->press);
    WAIT_UNTIL(terminal, terminal_shows(terminal, "cancels") &&
                             terminal_reading(terminal, "Power") >= power);
    terminal_run_for(terminal, MILLISECONDS(power % 17));

    nanos sent = terminal_clock();

    terminal_send(terminal, gesture->release);
    WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") > 0);
    return as_ms(terminal->was_sent - sent);
}

static void
time_second_taps(void)
{
    struct samples waits = {0};

    fresh_home();

    struct terminal *terminal =
        touhu_start((struct setup){0}, "match --seed 7");
    double first = first_frame_ms(terminal, &by_taps, 800);

    for (int i = 0; i < THROWS; i++)
        samples_add(&waits, first_frame_ms(terminal, &by_taps, 800 + i));
    terminal_free(terminal);
    report(samples_quantile(&waits, 1) < ONE_FRAME_MS,
           "second tap to flight: %.1f ms (median), %.1f (worst); %.0f before "
           "the player is known to tap",
           samples_quantile(&waits, 0.5), samples_quantile(&waits, 1), first);
}

/* Each throw is killed as soon as it is seen to fly, and the next goes on from
 * it. */
static void
time_with_slow_disk(void)
{
    struct home home = fresh_home();
    struct samples waits = {0};
    struct saved_game game;
    struct match match;
    struct fault fault;

    for (int i = 0; i < THROWS; i++) {
        setenv("LD_PRELOAD", "tests/bench/slow_sync.so", 1);

        struct terminal *terminal =
            touhu_start((struct setup){0}, "match --seed 7");

        unsetenv("LD_PRELOAD");
        terminal_send(terminal, "\r");
        samples_add(&waits, first_frame_ms(terminal, &by_mouse, 800 + i));
        terminal_free(terminal);
    }

    int kept = home_find_unfinished(&home, INT32_MAX, &game, &match, &fault)
                   ? match.tally[0].attempts
                   : 0;

    report(samples_quantile(&waits, 1) < ONE_FRAME_MS && kept == THROWS,
           "release to flight where fsync takes 300 ms: %.1f ms (median), %.1f "
           "(worst); kill -9 kept %d of %d",
           samples_quantile(&waits, 0.5), samples_quantile(&waits, 1), kept,
           THROWS);
}

void
bench_release(void)
{
    time_second_taps();
    time_with_slow_disk();
}
