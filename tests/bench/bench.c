/* Runs every part of the benchmark, or those named. Needs Linux's /proc. */
#include "bench/bench.h"

#include <stdarg.h>
#include <sys/wait.h>
#include <unistd.h>

const struct window windows[WINDOWS] = {{80, 24, 35, 450, 1500},
                                        {160, 45, 100, 900, 4000}};

void
samples_add(struct samples *samples, double value)
{
    if (samples->count < MOST_VALUES)
        samples->value[samples->count++] = value;
}

static int
ascending(const void *a, const void *b)
{
    return COMPARE(*(const double *)a, *(const double *)b);
}

double
samples_quantile(struct samples *samples, double part)
{
    REQUIRE(samples->count > 0, "nothing was measured");
    qsort(samples->value, (size_t)samples->count, sizeof(double), ascending);
    return samples->value[(int)(part * (samples->count - 1))];
}

double
samples_mean(const struct samples *samples)
{
    double sum = 0;

    for (int i = 0; i < samples->count; i++)
        sum += samples->value[i];
    return sum / samples->count;
}

struct sentence
spread(struct samples *samples, int decimals)
{
    return sentence("mean %.*f, worst %.*f", decimals, samples_mean(samples),
                    decimals, samples_quantile(samples, 1));
}

double
as_ms(nanos time)
{
    return (double)time / 1e6;
}

void
report(bool met, const char *format, ...)
{
    va_list arguments;

    fputs(met ? "met     " : "MISSED  ", stdout);
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
    fflush(stdout);
}

long long
process_figure(pid_t pid, const char *file, const char *key)
{
    static struct file text;
    char path[64];

    snprintf(path, sizeof path, "/proc/%d/%s", (int)pid, file);

    const char *found =
        file_read(path, &text) == 0 ? strstr(text.text, key) : NULL;

    REQUIRE(found != NULL, "no '%s' in %s", key, path);
    return found ? strtoll(found + strlen(key), NULL, 10) : 0;
}

nanos
cpu_of(const struct terminal *terminal)
{
    return process_figure(terminal->pid, "schedstat", "");
}

double
private_kilobytes(const struct terminal *terminal)
{
    return (double)process_figure(terminal->pid, "smaps_rollup", "Anonymous:") *
           1.024;
}

/* It prints its own lines. */
static void
bench_links(void)
{
    pid_t child = fork();
    int status = 1;

    if (child == 0) {
        execl("tests/bench/links", "links", (char *)NULL);
        _exit(127);
    }
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child && status == 0,
            "tests/bench/links failed");
}

int
main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {
        {"fairness", bench_fairness}, {"relays", bench_relays},
        {"mosh", bench_mosh},         {"release", bench_release},
        {"keys", bench_keys},         {"idle", bench_idle},
        {"flight", bench_flight},     {"swing", bench_swing},
        {"size", bench_size},         {"slow", bench_slow_link},
        {"stall", bench_stall},       {"memory", bench_memory},
        {"crowd", bench_crowd},       {"boards", bench_boards},
        {"rush", bench_rush},         {"pace", bench_pace},
        {"effects", bench_effects},   {"hostile", bench_hostile},
        {"history", bench_history},   {"depth", bench_depth},
        {"banquet", bench_banquet},   {"links", bench_links},
        {"scene", bench_scene},       {"megabit", bench_megabit},
        {"road", bench_road},         {"wall", bench_wall},
        {"seasons", bench_seasons},
    };
    int ran = 0;

    fixtures_begin();
    setenv("COLORTERM", "truecolor", 1);
    for (int i = 0; i < COUNT(parts); i++) {
        bool wanted = argc == 1;

        for (int word = 1; word < argc; word++)
            wanted |= strcmp(argv[word], parts[i].name) == 0;
        if (wanted)
            parts[i].run();
        ran += wanted;
    }
    fixtures_end();
    REQUIRE(ran > 0, "no such part of the benchmark");
    return 0;
}
