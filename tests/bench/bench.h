/* What the parts of the benchmark share. docs/benchmark.md has the method. */
#ifndef TESTS_BENCH_H
#define TESTS_BENCH_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/fixtures.h"
#include "support/thrower.h"

#define MOST_VALUES 4096
#define WINDOWS 2

struct samples {
    double value[MOST_VALUES];
    int count;
};

/* A size of window, and the targets for it. */
struct window {
    int cols, rows;
    double scene_kb, frame_bytes, memory_kb;
};

extern const struct window windows[WINDOWS];

void samples_add(struct samples *samples, double value);
/* 0.5 is the median, and 1 the largest. */
double samples_quantile(struct samples *samples, double part);
double samples_mean(const struct samples *samples);
/* The mean and the largest, in words. */
struct sentence spread(struct samples *samples, int decimals);
double as_ms(nanos time);

/* One line of the results. */
void report(bool met, const char *format, ...) PRINTF_LIKE(2, 3);
/* From /proc: the first number after `key`, or the file's first for "". */
long long process_figure(pid_t pid, const char *file, const char *key);
nanos cpu_of(const struct terminal *terminal);
double private_kilobytes(const struct terminal *terminal);
/* The real `touhu` into a pipe, which must get more than so many lines.
 * `operand` may be NULL. */
double piped_ms(const char *command, const char *operand, int least_rows);

void bench_fairness(void), bench_keys(void), bench_idle(void),
    bench_flight(void), bench_swing(void), bench_size(void),
    bench_slow_link(void), bench_stall(void), bench_memory(void),
    bench_crowd(void), bench_boards(void), bench_rush(void), bench_relays(void),
    bench_mosh(void), bench_release(void), bench_pace(void),
    bench_effects(void), bench_hostile(void), bench_history(void),
    bench_depth(void), bench_banquet(void), bench_scene(void),
    bench_megabit(void), bench_road(void), bench_wall(void),
    bench_seasons(void);

#endif
