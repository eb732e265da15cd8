/* How long a match keeps a player waiting, and what its effects cost. */
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"

#define SEEDS 10
#define MOST_FRAMES 1024

static void
throw_into_mouth(struct terminal *terminal, int seed, int arrow)
{
    struct layout layout = first_layout((uint32_t)seed);

    throw_exactly(
        terminal, &by_mouse,
        attempt_for(&layout.fields[arrow], &rules1.meter, CALL_PLAIN, FATE_POT)
            .launch);
}

static void
note_flight(struct terminal *terminal, void *context)
{
    if (terminal_reading(terminal, "Speed") > 0)
        *(nanos *)context = terminal->arrived;
}

static void
time_match(int seed)
{
    char arguments[64];

    snprintf(arguments, sizeof arguments, "match --seed %d --against novice",
             seed);
    fresh_home();

    struct terminal *terminal = touhu_start((struct setup){0}, arguments);
    nanos began = terminal_clock(), landed = began;

    for (int arrow = 0; arrow < ARROWS; arrow++)
        throw_into_mouth(terminal, seed, arrow);
    terminal->on_frame = note_flight;
    terminal->context = &landed;
    terminal_wait_for(terminal, "Play again");

    double seconds = as_ms(landed - began) / 1e3;

    report(seconds <= 70,
           "seed %d against the novice: %.1f s to the last landing", seed,
           seconds);
    terminal_free(terminal);
}

/* Side by side, since a match mostly sleeps. */
void
bench_pace(void)
{
    fflush(stdout);
    for (int seed = 0; seed < SEEDS; seed++) {
        if (fork() == 0) {
            time_match(seed);
            fflush(stdout);
            _exit(0);
        }
    }
    while (wait(NULL) > 0)
        continue;
}

struct traffic {
    nanos sent[MOST_FRAMES];
    size_t total[MOST_FRAMES];
    int frames;
};

static void
count_frame(struct terminal *terminal, void *context)
{
    struct traffic *traffic = context;

    REQUIRE(traffic->frames < MOST_FRAMES, "the finale does not end");
    traffic->sent[traffic->frames] = terminal->was_sent;
    traffic->total[traffic->frames++] = terminal->log.length;
}

static size_t
busiest_second(const struct traffic *traffic)
{
    size_t most = 0;

    for (int before = 0, last = 1; last < traffic->frames; last++) {
        while (traffic->sent[last] - traffic->sent[before + 1] > SECONDS(1))
            before++;
        most = GREATER(most, traffic->total[last] - traffic->total[before]);
    }
    return most;
}

/* A perfect pot's last arrow has them all: close-up, sparks and fireworks. */
static void
weigh_finale(const struct window *window)
{
    struct traffic traffic = {0};
    struct samples bytes = {0};
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "OOOOOOOOOOO");

    struct terminal *terminal =
        touhu_start((struct setup){window->cols, .rows = window->rows}, "");

    terminal_send(terminal, "\r");
    throw_into_mouth(terminal, 7, ARROWS - 1);
    terminal->on_frame = count_frame;
    terminal->context = &traffic;
    terminal_wait_for(terminal, "Play again");

    for (int i = 1; i < traffic.frames; i++)
        samples_add(&bytes, (double)(traffic.total[i] - traffic.total[i - 1]));
    printf("        a perfect pot at %d x %d: %.1f kB in the busiest second; "
           "bytes a frame: %s\n",
           window->cols, window->rows, (double)busiest_second(&traffic) / 1e3,
           spread(&bytes, 0).text);
    terminal_free(terminal);
}

void
bench_effects(void)
{
    for (int i = 0; i < WINDOWS; i++)
        weigh_finale(&windows[i]);
}
