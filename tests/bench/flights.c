/* What throwing costs, and how it feels, on one terminal and on many. */
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>

#include "bench/bench.h"

#define GAUGES_ROW 1
#define CROWD 200
/* A fourth would be the match's last, which slows down. */
#define FLIGHTS 3

/* A place to throw: `classic`, or a match resumed at a venue's first arrow. */
static const struct place {
    const char *name, *arrows_before;
} places[] = {{"classic", NULL},
              {"room", ""},
              {"hall", "xxxx"},
              {"courtyard", "xxxxxxxx"}};

struct flights {
    struct samples gaps_ms, bytes, trail_ms;
    nanos worst_trail; /* of any frame, flying or not */
    nanos time, cpu;
    struct terminal *floor; /* or NULL */
    nanos floor_cpu;
    long long writes;
    int frames;
    /* At the frame before, if it was one of a flight. */
    nanos last_sent;
    long long last_cpu, last_floor_cpu, last_writes;
    size_t last_length;
};

static struct terminal *
enter(const struct place *place, struct setup setup)
{
    struct home home = fresh_home();
    bool resumed = place->arrows_before && *place->arrows_before;

    if (resumed)
        save_game(&home, MODE_MATCH, SOME_DAY, place->arrows_before);

    struct terminal *terminal = touhu_start(
        setup, place->arrows_before ? "match --seed 7" : "classic --pot 1000");

    /* A slow link gets the scene again, in its plainest form. */
    if (setup.baud)
        WAIT_UNTIL(terminal, terminal_shows(terminal, "====="));
    if (resumed)
        terminal_send(terminal, "\r");
    wait_until_ready(terminal);
    return terminal;
}

static void
time_frame(struct terminal *terminal, void *context)
{
    struct flights *flights = context;
    bool flying = terminal_reading(terminal, "Speed") > 0;

    long long cpu = process_figure(terminal->pid, "schedstat", "");
    long long writes = process_figure(terminal->pid, "io", "syscw:");
    long long floor_cpu = 0;

    if (flights->floor != NULL) {
        terminal_pump(flights->floor, 0);
        floor_cpu = process_figure(flights->floor->pid, "schedstat", "");
    }
    if (flying && flights->last_sent != 0) {
        flights->floor_cpu += floor_cpu - flights->last_floor_cpu;
        samples_add(&flights->gaps_ms,
                    as_ms(terminal->was_sent - flights->last_sent));
        samples_add(&flights->bytes,
                    (double)(terminal->log.length - flights->last_length));
        flights->time += terminal->was_sent - flights->last_sent;
        flights->cpu += cpu - flights->last_cpu;
        flights->writes += writes - flights->last_writes;
        flights->frames++;
    }
    if (flying)
        samples_add(&flights->trail_ms,
                    as_ms(terminal->arrived - terminal->was_sent));
    flights->worst_trail =
        GREATER(flights->worst_trail, terminal->arrived - terminal->was_sent);
    flights->last_sent = flying ? terminal->was_sent : 0;
    flights->last_cpu = cpu;
    flights->last_floor_cpu = floor_cpu;
    flights->last_writes = writes;
    flights->last_length = terminal->log.length;
}

static struct flights *
fly_beside(const struct place *place, struct setup setup,
           struct terminal *floor)
{
    static struct flights flights;
    struct terminal *terminal = enter(place, setup);
    struct layout layout = first_layout(7);
    struct launch launch = {450, 1230};

    flights = (struct flights){.floor = floor};
    if (place->arrows_before != NULL)
        launch = attempt_for(&layout.fields[strlen(place->arrows_before)],
                             &rules1.meter, CALL_MOUTH, FATE_POT)
                     .launch;
    for (int i = 0; i < FLIGHTS; i++) {
        wait_until_ready(terminal);
        aim_at(terminal, launch.angle_tenths);
        /* A slow link shows so few frames that the wanted one may be passed. */
        charge_to(terminal, &by_mouse,
                  launch.power_hundredths - (setup.baud ? 120 : 0));
        terminal->on_frame = time_frame;
        terminal->context = &flights;
        let_go(terminal, &by_mouse);
        WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") == 0);
    }
    terminal_free(terminal);
    return &flights;
}

static struct flights *
fly(const struct place *place, struct setup setup)
{
    return fly_beside(place, setup, NULL);
}

static double
cpu_us(const struct flights *flights)
{
    return (double)flights->cpu / flights->frames / 1e3;
}

/* It runs beside the game, since the cost of a wake-up drifts by the second. */
static struct terminal *
start_floor(double bytes)
{
    char command[64];

    snprintf(command, sizeof command, "tests/bench/floor %.0f", bytes);
    return terminal_start((struct setup){0}, command);
}

static void
report_rate(const char *name, int round_trip_ms, struct flights *flights)
{
    double rate = flights->frames / (as_ms(flights->time) / 1e3);
    double gap = samples_quantile(&flights->gaps_ms, 0.99);
    /* One of each frame's writes is ncurses's, to our file in memory. */
    double writes = (double)flights->writes / flights->frames - 1;

    report(rate > 59.5 && gap < 20 && writes < 1.05,
           "%s, %d ms round trip: %.1f frames a second, %.2f writes each, 99 "
           "%% of gaps under %.1f ms",
           name, round_trip_ms, rate, writes, gap);
}

void
bench_flight(void)
{
    for (const struct place *place = places; place < places + COUNT(places);
         place++) {
        struct flights *flights =
            fly(place, (struct setup){.round_trip = MILLISECONDS(400)});
        struct terminal *floor = start_floor(samples_mean(&flights->bytes));

        report_rate(place->name, 400, flights);
        flights = fly_beside(place, (struct setup){0}, floor);
        terminal_free(floor);

        double bytes = samples_mean(&flights->bytes);
        double ratio = (double)flights->cpu / (double)flights->floor_cpu;

        report_rate(place->name, 0, flights);
        report(bytes <= 150, "%s: %.0f bytes a frame", place->name, bytes);
        report(ratio < 4, "%s: %.0f us of CPU a frame, %.1fx the floor",
               place->name, cpu_us(flights), ratio);
    }
}

void
bench_size(void)
{
    for (const struct place *place = places; place < places + COUNT(places);
         place++) {
        double small = cpu_us(fly(place, (struct setup){0}));
        double large =
            cpu_us(fly(place, (struct setup){.cols = 250, .rows = 77}));

        report(large <= 3 * small,
               "%s at 250 x 77: %.0f us of CPU a frame, %.1fx that at 80 x 24",
               place->name, large, large / small);
    }
}

void
bench_slow_link(void)
{
    for (const struct place *place = places; place < places + COUNT(places);
         place++) {
        struct flights *flights =
            fly(place,
                (struct setup){.baud = 9600, .round_trip = MILLISECONDS(50)});

        report(samples_quantile(&flights->trail_ms, 1) < 300,
               "%s at 9600 baud: a flight trails by %.0f ms (median), %.0f "
               "(worst); any frame by %.0f",
               place->name, samples_quantile(&flights->trail_ms, 0.5),
               samples_quantile(&flights->trail_ms, 1),
               as_ms(flights->worst_trail));
    }
}

/* No reply is withheld here: the player lets go at a moment of the clock's. */
void
bench_fairness(void)
{
    const struct gesture *gestures[] = {&by_mouse, &by_key_up, &by_taps};
    int throws = 0, unequal = 0;

    for (int round_trip = 0; round_trip <= 400; round_trip += 100) {
        for (int i = 0; i < 2 * COUNT(gestures); i++, throws++) {
            const struct gesture *gesture = gestures[i / 2];
            struct terminal *terminal = enter(
                places, (struct setup){.round_trip = MILLISECONDS(round_trip),
                                       .jitter = MILLISECONDS(i % 2 * 40),
                                       .key_up = gesture == &by_key_up});

            terminal_send(terminal, gesture->press);
            terminal_run_for(terminal,
                             MILLISECONDS(round_trip + 300 + 13 * throws));

            int seen = terminal_reading(terminal, "Power");

            let_go(terminal, gesture);
            unequal += terminal_reading(terminal, "Power") != seen;
            terminal_free(terminal);
        }
    }
    report(unequal == 0,
           "thrown power against the power on screen: %d of %d unequal",
           unequal, throws);
}

void
bench_idle(void)
{
    for (const struct place *place = places; place < places + COUNT(places);
         place++) {
        struct terminal *terminal = enter(place, (struct setup){0});

        aim_at(terminal, 550);
        throw_at_least(terminal, &by_mouse, 1100);
        terminal_run_for(terminal, SECONDS(15));

        long long wakes = -process_figure(terminal->pid, "status",
                                          "\nvoluntary_ctxt_switches:");
        long long memory = process_figure(terminal->pid, "status", "RssAnon:");
        size_t before = terminal->log.length;

        terminal_run_for(terminal, SECONDS(3));
        wakes += process_figure(terminal->pid, "status",
                                "\nvoluntary_ctxt_switches:");
        report(wakes == 0 && terminal->log.length == before,
               "%s, 15 to 18 s after a throw: %lld wake-ups, %zu bytes",
               place->name, wakes, terminal->log.length - before);
        report(memory < 600, "%s: %lld kB of private memory", place->name,
               memory);
        terminal_free(terminal);
    }
}

/* Output is blocked from the release on, so the last frame is never sent. */
void
bench_stall(void)
{
    struct terminal *terminal = enter(places, (struct setup){0});

    charge_to(terminal, &by_mouse, 900);
    tcflow(terminal->slave, TCOOFF);
    terminal_send(terminal, BUTTON_UP);

    long long cpu = -process_figure(terminal->pid, "schedstat", "");

    terminal_run_for(terminal, SECONDS(5));
    cpu += process_figure(terminal->pid, "schedstat", "");
    report(cpu < MILLISECONDS(50),
           "output stalled for 5 s, from a release: %.1f ms of CPU",
           as_ms(cpu));
    terminal_free(terminal);
}

void
bench_memory(void)
{
    struct terminal *terminal =
        terminal_start((struct setup){0}, "tests/bench/soak");
    long long memory[2];

    for (int i = 0; i < COUNT(memory); i++) {
        while (!terminal->stopped && !terminal->exited)
            terminal_pump(terminal, SECONDS(1));
        memory[i] = process_figure(terminal->pid, "smaps_rollup", "Anonymous:");
        terminal->stopped = false;
        kill(terminal->pid, SIGCONT);
    }
    report(memory[1] < 600 && memory[1] <= memory[0] + 16,
           "private memory: %lld kB after 100 throws, %lld after 10,000",
           memory[0], memory[1]);
    terminal_free(terminal);
}

struct crowd_member {
    struct terminal *terminal;
    nanos last_frame, pressed, time;
    enum { RESTING, CHARGING, RISING, THROWN, FLYING } state;
    int frames;
};

/* We share two cores with the games, so we read no more rows than we need. */
static bool
prompt_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_text(terminal, terminal->setup.rows - 1, 1), text);
}

/* Throws long again and again, so that something always moves. */
static void
play_on(struct terminal *terminal, void *context)
{
    struct crowd_member *player = context;
    const char *gauges = terminal_text(terminal, GAUGES_ROW, 1);
    bool flying = reading_in(gauges, "Speed") > 0;
    int power = reading_in(gauges, "Power");

    player->time +=
        player->last_frame ? terminal->arrived - player->last_frame : 0;
    player->frames += player->last_frame != 0;
    player->last_frame = terminal->arrived;
    if (player->state == CHARGING && power < 1400) {
        player->state = RISING; /* until now it showed the last throw's */
    } else if (player->state == RISING && power >= 1400) {
        terminal_send(terminal, BUTTON_UP);
        player->state = THROWN;
    } else if (player->state == THROWN && flying) {
        player->state = FLYING;
    } else if (player->state == FLYING && !flying) {
        terminal_send(terminal, "x"); /* skips the result */
        player->state = RESTING;
    }
}

/*
 * Aiming, once the frame has been answered, shows that the press is meant. A
 * charge that was given back leaves the screen still, and is tried again.
 */
static void
charge_if_ready(struct crowd_member *player, bool has_news, nanos now)
{
    bool due = has_news ? player->state == RESTING
                        : now - GREATER(player->last_frame, player->pressed) >
                              MILLISECONDS(100);

    if (due && player->last_frame != 0 &&
        prompt_shows(player->terminal, "Hold click")) {
        terminal_send(player->terminal, UP DOWN BUTTON_DOWN);
        player->state = CHARGING;
        player->pressed = now;
    }
}

void
bench_crowd(void)
{
    static struct crowd_member players[CROWD];
    struct pollfd masters[CROWD];
    struct rlimit files;
    struct samples rates = {0};
    long long cpu = 0, frames = 0;

    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = LESSER(files.rlim_max, 4096);
    setrlimit(RLIMIT_NOFILE, &files);
    for (int i = 0; i < CROWD; i++) {
        players[i].terminal =
            touhu_start((struct setup){0}, "classic --pot 750");
        players[i].terminal->on_frame = play_on;
        players[i].terminal->context = &players[i];
        masters[i] = (struct pollfd){players[i].terminal->master, POLLIN, 0};
    }

    nanos began = terminal_clock();

    /* They join over two seconds, and then all play for ten more. */
    for (int joined = 0; terminal_clock() < began + SECONDS(12);) {
        for (; joined < CROWD &&
               terminal_clock() > began + SECONDS(2) * joined / CROWD;
             joined++)
            terminal_send(players[joined].terminal, UP);
        poll(masters, CROWD, 10);
        for (int i = 0; i < CROWD; i++) {
            if (masters[i].revents)
                terminal_pump(players[i].terminal, 0);
            charge_if_ready(&players[i], masters[i].revents != 0,
                            terminal_clock());
        }
    }
    for (int i = 0; i < CROWD; i++) {
        nanos time =
            players[i].time + (began + SECONDS(12) - players[i].last_frame);

        samples_add(&rates, players[i].frames / (as_ms(time) / 1e3));
        cpu += process_figure(players[i].terminal->pid, "schedstat", "");
        frames += players[i].frames;
    }
    for (int i = 0; i < CROWD; i++)
        terminal_free(players[i].terminal);
    report(samples_quantile(&rates, 0) >= 55,
           "%d players at once: %.1f frames a second at worst, %.1f in the "
           "mean, for %.0f us of CPU a frame",
           CROWD, samples_quantile(&rates, 0), samples_mean(&rates),
           (double)cpu / (double)frames / 1e3);
}
