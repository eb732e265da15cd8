/* What rules 2 and the trials cost. */
#include "bench/bench.h"
#include "formats/trial_book.h"
#include "rules/rules2.h"
#include "rules/solver.h"

#define LAYOUTS 10000
#define SWINGING_TRIAL "trial 31"
#define AIMING_SECONDS 4

static void
time_layouts(void)
{
    struct layout layout;
    nanos began = terminal_clock();

    for (int seed = 0; seed < LAYOUTS; seed++)
        rules2.lay_out(seed, &layout);

    double mean = as_ms(terminal_clock() - began) / LAYOUTS;

    report(mean < 0.2, "laying out a match: %.4f ms", mean);
}

static void
time_solver(void)
{
    nanos longest = 0;
    int slowest = 0;

    for (int number = 1; number <= TRIALS; number++) {
        struct trial trial;

        trial_book_open(number, &trial);

        nanos began = terminal_clock();

        REQUIRE(solver_solve(&trial).seals == SEALS, "trial %d is unsolved",
                number);

        nanos took = terminal_clock() - began;

        slowest = took > longest ? number : slowest;
        longest = GREATER(longest, took);
    }
    report(longest < SECONDS(5), "the slowest trial to solve, %d: %.2f s",
           slowest, as_ms(longest) / 1e3);
}

static void
weigh_aiming(void)
{
    fresh_home();

    struct terminal *terminal = touhu_start((struct setup){0}, SWINGING_TRIAL);

    wait_until_ready(terminal);
    aim_at(terminal, 550);

    size_t before = terminal->log.length;

    terminal_run_for(terminal, SECONDS(AIMING_SECONDS));
    report(true, "aiming at a swinging pot: %zu bytes a second (no target)",
           (terminal->log.length - before) / AIMING_SECONDS);
    terminal_free(terminal);
}

void
bench_depth(void)
{
    time_layouts();
    time_solver();
    weigh_aiming();
}
