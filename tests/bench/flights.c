/* What throwing costs, and how it feels, on one terminal and on many. */
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>

#include "bench/bench.h"

#define GAUGES_ROW 1
#define CROWD 200
#define FLIGHTS 2
#define SWINGING_TRIAL "trial 35"
/* This is twice what the last release without paintings took. */
#define MOST_FLOORS 7.6

static const char *const venues[VENUES] = {
    "room", "hall", "courtyard", "grove", "temple", "street", "lake"};

struct flights {
    struct samples gaps_ms, bytes, trail_ms;
    struct samples charging_bytes;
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

/* Starts a trial that has one pot, or the classic game if `venue` is NULL. */
static struct terminal *
enter(const char *venue, struct setup setup)
{
    struct trial trial;
    struct sentence arguments = {"classic --pot 1000"};

    fresh_home();
    if (venue != NULL)
        arguments = sentence(
            "trial %s",
            write_trial(
                sentence("arrows 6\nseal hits 4\nseal hits 5\nseal hits 6\n"
                         "venue %s\npot x 1000\n",
                         venue)
                    .text,
                &trial)
                .text);

    struct terminal *terminal = touhu_start(setup, arguments.text);

    /* A slow link gets the scene again, in its plainest form. */
    if (setup.baud)
        WAIT_UNTIL(terminal, terminal_shows(terminal, "====="));
    wait_until_ready(terminal);
    return terminal;
}

static void
time_frame(struct terminal *terminal, void *context)
{
    struct flights *flights = context;
    bool flying = terminal_reading(terminal, "Speed") > 0;

    long long cpu = cpu_of(terminal);
    long long writes = process_figure(terminal->pid, "io", "syscw:");
    long long floor_cpu = 0;

    if (flights->floor != NULL) {
        terminal_pump(flights->floor, 0);
        floor_cpu = cpu_of(flights->floor);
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

static void
charge(struct terminal *terminal, struct flights *flights)
{
    size_t length = terminal->log.length;
    int requests = terminal->requests;

    /* A slow link shows so few frames that the wanted one may be passed. */
    charge_to(terminal, &by_mouse, terminal->setup.baud ? 1110 : 1230);
    samples_add(&flights->charging_bytes,
                (double)(terminal->log.length - length) /
                    (terminal->requests - requests));
}

/* Frees `terminal` afterwards. `floor` may be NULL. */
static struct flights *
fly_in(struct terminal *terminal, struct terminal *floor)
{
    static struct flights flights;

    flights = (struct flights){.floor = floor};
    for (int thrown = 0; thrown < FLIGHTS;) {
        wait_until_ready(terminal);
        aim_at(terminal, 450);
        charge(terminal, &flights);
        terminal->on_frame = time_frame;
        terminal->context = &flights;
        thrown += let_go(terminal, &by_mouse);
        WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") <= 0);
    }
    terminal_free(terminal);
    return &flights;
}

static struct flights *
fly(const char *venue, struct setup setup, struct terminal *floor)
{
    return fly_in(enter(venue, setup), floor);
}

static double
cpu_us(const struct flights *flights)
{
    return (double)flights->cpu / flights->frames / 1e3;
}

static void
report_rate(int round_trip_ms)
{
    struct flights *flights = fly(
        NULL, (struct setup){.round_trip = MILLISECONDS(round_trip_ms)}, NULL);
    double rate = flights->frames / (as_ms(flights->time) / 1e3);
    double gap = samples_quantile(&flights->gaps_ms, 0.99);
    /* One of each frame's writes is ncurses's, to our pipe. */
    double writes = (double)flights->writes / flights->frames - 1;

    report(rate > 59.5 && gap < 20 && writes < 1.05,
           "%d ms round trip: %.1f frames a second, %.2f writes each, 99 "
           "%% of gaps under %.1f ms",
           round_trip_ms, rate, writes, gap);
}

/* The floor runs beside the game, since a wake-up's cost drifts by the second.
 */
static void
report_flights(const struct window *window)
{
    struct samples bytes = {0}, charging = {0}, cpu = {0}, floors = {0};

    for (int i = 0; i < VENUES; i++) {
        struct terminal *floor =
            terminal_start((struct setup){0}, "tests/bench/floor");
        struct flights *flights =
            fly(venues[i], (struct setup){window->cols, .rows = window->rows},
                floor);

        samples_add(&bytes, samples_mean(&flights->bytes));
        samples_add(&charging, samples_mean(&flights->charging_bytes));
        samples_add(&cpu, cpu_us(flights));
        samples_add(&floors, (double)flights->cpu / (double)flights->floor_cpu);
        terminal_free(floor);
    }
    printf("        the venues at %d x %d:\n", window->cols, window->rows);
    report(samples_quantile(&bytes, 1) <= window->frame_bytes,
           "bytes a frame in flight: %s", spread(&bytes, 0).text);
    printf("        bytes a frame while charging: %s\n",
           spread(&charging, 0).text);
    /* Only the smaller window has a target for CPU time. */
    report(window != windows || samples_quantile(&floors, 1) <= MOST_FLOORS,
           "CPU a frame in flight: %s us; %s times the floor",
           spread(&cpu, 0).text, spread(&floors, 1).text);
}

void
bench_flight(void)
{
    report_rate(0);
    report_rate(400);
    for (int i = 0; i < WINDOWS; i++)
        report_flights(&windows[i]);
}

void
bench_swing(void)
{
    for (const struct window *window = windows; window < windows + WINDOWS;
         window++) {
        fresh_home();

        struct flights *flights = fly_in(
            touhu_start((struct setup){window->cols, .rows = window->rows},
                        SWINGING_TRIAL),
            NULL);
        double bytes = samples_mean(&flights->bytes);

        report(bytes <= window->frame_bytes,
               "two pots swinging at %d x %d: %.0f bytes a frame in flight, "
               "for %.0f us of CPU",
               window->cols, window->rows, bytes, cpu_us(flights));
    }
}

void
bench_size(void)
{
    double small = cpu_us(fly(NULL, (struct setup){0}, NULL));
    double large =
        cpu_us(fly(NULL, (struct setup){.cols = 250, .rows = 77}, NULL));

    report(large <= 3 * small,
           "at 250 x 77: %.0f us of CPU a frame, %.1fx that at 80 x 24", large,
           large / small);
}

void
bench_slow_link(void)
{
    struct flights *flights =
        fly(NULL, (struct setup){.baud = 9600, .round_trip = MILLISECONDS(50)},
            NULL);

    report(samples_quantile(&flights->trail_ms, 1) < 300,
           "at 9600 baud: a flight trails by %.0f ms (median), %.0f "
           "(worst); any frame by %.0f",
           samples_quantile(&flights->trail_ms, 0.5),
           samples_quantile(&flights->trail_ms, 1),
           as_ms(flights->worst_trail));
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
                NULL, (struct setup){.round_trip = MILLISECONDS(round_trip),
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

static long long
wake_ups(const struct terminal *terminal)
{
    return process_figure(terminal->pid, "status",
                          "\nvoluntary_ctxt_switches:");
}

static void
run_all_for(struct terminal *terminals[VENUES], nanos time)
{
    for (nanos end = terminal_clock() + time; terminal_clock() < end;)
        for (int i = 0; i < VENUES; i++)
            terminal_pump(terminals[i], MILLISECONDS(1));
}

void
bench_idle(void)
{
    struct terminal *terminals[VENUES];
    long long wakes = 0;
    size_t bytes = 0;

    for (int i = 0; i < VENUES; i++) {
        terminals[i] = enter(venues[i], (struct setup){0});
        aim_at(terminals[i], 550);
        throw_at_least(terminals[i], &by_mouse, 1100);
        wait_until_ready(terminals[i]);
    }
    run_all_for(terminals, SECONDS(15));
    for (int i = 0; i < VENUES; i++) {
        wakes -= wake_ups(terminals[i]);
        bytes -= terminals[i]->log.length;
    }
    run_all_for(terminals, SECONDS(3));
    for (int i = 0; i < VENUES; i++) {
        wakes += wake_ups(terminals[i]);
        bytes += terminals[i]->log.length;
        terminal_free(terminals[i]);
    }
    report(wakes == 0 && bytes == 0,
           "3 s of idling in each venue: %lld wake-ups, %zu bytes", wakes,
           bytes);
}

/* Output is blocked from the release on, so the last frame is never sent. */
void
bench_stall(void)
{
    struct terminal *terminal = enter(NULL, (struct setup){0});

    charge_to(terminal, &by_mouse, 900);
    tcflow(terminal->slave, TCOOFF);
    terminal_send(terminal, BUTTON_UP);

    long long cpu = -cpu_of(terminal);

    terminal_run_for(terminal, SECONDS(5));
    cpu += cpu_of(terminal);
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
    double memory[2];

    for (int i = 0; i < COUNT(memory); i++) {
        while (!terminal->stopped && !terminal->exited)
            terminal_pump(terminal, SECONDS(1));
        memory[i] = private_kilobytes(terminal);
        terminal->stopped = false;
        kill(terminal->pid, SIGCONT);
    }
    report(memory[1] <= windows[0].memory_kb,
           "private memory: %.0f kB after 100 throws, %.0f after 10,000",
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
        cpu += cpu_of(players[i].terminal);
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
