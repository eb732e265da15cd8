/* What rules 2 and the trials cost. */
#include "base/text.h"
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

static struct terminal *
enter(const char *arguments)
{
    fresh_home();

    struct terminal *terminal = touhu_start((struct setup){0}, arguments);

    wait_until_ready(terminal);
    aim_at(terminal, 550);
    return terminal;
}

static void
weigh_aiming(void)
{
    struct terminal *terminal = enter(SWINGING_TRIAL);
    size_t before = terminal->log.length;

    terminal_run_for(terminal, SECONDS(AIMING_SECONDS));
    report(true, "aiming at a swinging pot: %zu bytes a second (no target)",
           (terminal->log.length - before) / AIMING_SECONDS);
    terminal_free(terminal);
}

struct traffic {
    struct samples bytes;
    size_t last_length; /* at the frame before, if it was one of a flight */
};

static void
weigh_frame(struct terminal *terminal, void *context)
{
    struct traffic *traffic = context;
    bool flying = terminal_reading(terminal, "Speed") > 0;

    if (flying && traffic->last_length > 0)
        samples_add(&traffic->bytes,
                    (double)(terminal->log.length - traffic->last_length));
    traffic->last_length = flying ? terminal->log.length : 0;
}

static void
weigh_flight(const char *venue)
{
    struct traffic traffic = {0};
    struct trial trial;
    struct path path =
        write_trial(sentence("arrows 6\nseal hits 1\nseal hits 2\nseal hits "
                             "3\nvenue %s\npot x 1000\n",
                             venue)
                        .text,
                    &trial);
    struct terminal *terminal = enter(sentence("trial %s", path.text).text);

    charge_to(terminal, &by_mouse, 1100);
    terminal->on_frame = weigh_frame;
    terminal->context = &traffic;
    let_go(terminal, &by_mouse);
    WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") <= 0);
    report(true, "%s: %.0f bytes a frame in flight (no target)", venue,
           samples_mean(&traffic.bytes));
    terminal_free(terminal);
}

void
bench_depth(void)
{
    static const char *const venues[] = {"street", "temple", "grove", "lake"};

    time_layouts();
    time_solver();
    weigh_aiming();
    for (int i = 0; i < COUNT(venues); i++)
        weigh_flight(venues[i]);
}
