/* Fairness behind the real tmux, screen, zellij and mosh, where they are
 * installed. */
#include <arpa/inet.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "bench/bench.h"
#include "support/tapper.h"

#define GAME "./touhu match --seed 7"
#define STEP_POWER 13
#define SLOW_ROUND_TRIP MILLISECONDS(300)
#define DATAGRAMS 256

struct results {
    int throws, worst_steps, total_steps;
    int hits[2]; /* by mouse, and by Space */
};

static bool
is_installed(const char *program)
{
    const char *folders = getenv("PATH");
    char *path = strdup(folders != NULL ? folders : "");
    bool found = false;

    for (char *folder = strtok(path, ":"); folder != NULL && !found;
         folder = strtok(NULL, ":"))
        found = access(path_in(folder, program).text, X_OK) == 0;
    free(path);
    if (!found)
        printf("        %s is not installed\n", program);
    return found;
}

/*
 * Lets go when the meter has reached the power. If frames are far apart, that
 * is judged from the last one and the time since, as an eye would.
 */
static int
hold_until(struct terminal *terminal, int power)
{
    int shown = 0, judged = 0;
    nanos shown_at = 0;

    terminal_wait_for(terminal, "cancels");
    while (judged < power) {
        if (terminal_reading(terminal, "Power") != shown) {
            shown = terminal_reading(terminal, "Power");
            shown_at = terminal_clock();
        }

        int steps_since = (int)steps_between(shown_at, terminal_clock());

        judged = shown + (steps_since > 1 ? steps_since * STEP_POWER : 0);
        if (judged < power)
            terminal_pump(terminal, MILLISECONDS(1));
    }
    /* Clear of the edge between two frames, which no hand could tell apart. */
    terminal_run_for(terminal, MILLISECONDS(4));
    return GREATER(judged, terminal_reading(terminal, "Power"));
}

static void
throw_arrows(struct terminal *terminal, int arrows, struct results *results)
{
    for (int arrow = 0; arrow < arrows; arrow++) {
        const struct gesture *gesture = arrow % 2 ? &by_taps : &by_mouse;
        struct launch hit = seed_7_throw(arrow, CALL_PLAIN, FATE_POT);

        wait_until_ready(terminal);
        aim_at(terminal, hit.angle_tenths);
        terminal_run_for(terminal, SECONDS(1));
        terminal_send(terminal, gesture->press);

        int seen = hold_until(terminal, hit.power_hundredths);

        terminal_send(terminal, gesture->release);
        WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") > 0);

        int steps =
            abs(terminal_reading(terminal, "Power") - seen) / STEP_POWER;

        WAIT_UNTIL(terminal, terminal_reading(terminal, "Speed") == 0);
        terminal_run_for(terminal, MILLISECONDS(50));
        results->hits[arrow % 2] += terminal_shows(terminal, "In the pot");
        results->worst_steps = GREATER(results->worst_steps, steps);
        results->total_steps += steps;
        results->throws++;
    }
}

static void
quit(struct terminal *terminal)
{
    terminal_send(terminal, "q");
    terminal_wait_for_exit(terminal);
    terminal_free(terminal);
}

static void
report_results(const char *name, const struct results *results, int most_steps)
{
    report(results->worst_steps <= most_steps,
           "%s: off by %d steps at worst, %.1f in the mean; of %d throws, %d "
           "hit by mouse and %d by Space",
           name, results->worst_steps,
           (double)results->total_steps / results->throws, results->throws,
           results->hits[0], results->hits[1]);
}

static void
play_through(const char *name, const char *command, int most_steps)
{
    static const int round_trips_ms[] = {0, 100, 300, 400};
    struct results results = {0};

    for (int i = 0; i < COUNT(round_trips_ms); i++) {
        fresh_home();

        struct terminal *terminal = terminal_start(
            (struct setup){.round_trip = MILLISECONDS(round_trips_ms[i])},
            command);

        throw_arrows(terminal, ARROWS_PER_ROUND, &results);
        quit(terminal);
    }
    report_results(name, &results, most_steps);
}

/* For the menu to offer once the test is over, so that the layout is known. */
static void
begin_match_at_home(void)
{
    struct home home = fresh_home();

    save_game(&home, MODE_MATCH, SOME_DAY, "");
}

static void
measure_and_play(const char *name, struct terminal *terminal)
{
    struct results results = {0};

    terminal_wait_for(terminal, "hides your lag");
    terminal_send(terminal, "t");

    int lag_ms = tap_along(terminal, MILLISECONDS(30), &(struct rng){1});

    terminal_run_for(terminal, SECONDS(1));
    terminal_send(terminal, "\r");
    terminal_wait_for(terminal, "Go on with your match");
    terminal_send(terminal, "\r");
    throw_arrows(terminal, 2 * ARROWS_PER_ROUND, &results);
    quit(terminal);
    report_results(sentence("%s, measured as %d ms", name, lag_ms).text,
                   &results, 2);
}

static int
loopback_socket(int *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_DGRAM, 0);

    REQUIRE(bind(fd, (struct sockaddr *)&address, size) == 0 &&
                getsockname(fd, (struct sockaddr *)&address, &size) == 0,
            "no socket");
    *port = ntohs(address.sin_port);
    return fd;
}

/* Passes datagrams between a client and the server, each after a delay. */
static _Noreturn void
delay_datagrams(int fd, int server_port, nanos delay)
{
    static struct {
        nanos due;
        bool from_server;
        ssize_t length;
        char bytes[2048];
    } queue[DATAGRAMS];
    struct sockaddr_in server = {.sin_family = AF_INET,
                                 .sin_port = htons((uint16_t)server_port),
                                 .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr_in client = server, from = server;

    alarm(300);
    for (int taken = 0, sent = 0;;) {
        socklen_t size = sizeof from;

        if (poll(&(struct pollfd){fd, POLLIN, 0}, 1, 1) > 0) {
            int i = taken++ % DATAGRAMS;

            queue[i].length =
                recvfrom(fd, queue[i].bytes, sizeof queue[i].bytes, 0,
                         (struct sockaddr *)&from, &size);
            queue[i].due = terminal_clock() + delay;
            queue[i].from_server = from.sin_port == server.sin_port;
            client = queue[i].from_server ? client : from;
        }
        for (int i; sent < taken &&
                    queue[i = sent % DATAGRAMS].due <= terminal_clock();
             sent++)
            sendto(
                fd, queue[i].bytes, (size_t)GREATER(queue[i].length, 0), 0,
                (struct sockaddr *)(queue[i].from_server ? &client : &server),
                sizeof server);
    }
}

/* mosh sends fewer frames on a long link of its own, so both places are tried.
 */
static void
play_through_mosh(bool delay_is_inside)
{
    int port, fd = loopback_socket(&port);
    char program[PATH_MAX];

    REQUIRE(realpath("touhu", program) != NULL, "no touhu here");
    begin_match_at_home();

    struct terminal *server = terminal_start(
        (struct setup){.hang_up_ignored = true},
        sentence("mosh-server new -i 127.0.0.1 -c 256 -- %s", program).text);

    terminal_wait_for(server, "detached");

    char *rest = strstr(terminal_screen(server), "MOSH CONNECT ");
    int server_port = (int)strtol(rest + strlen("MOSH CONNECT "), &rest, 10);

    setenv("MOSH_KEY", text_start(rest + 1, 22).text, 1);
    fflush(stdout);

    pid_t delayer = fork();

    if (delayer == 0)
        delay_datagrams(fd, server_port,
                        delay_is_inside ? SLOW_ROUND_TRIP / 2 : 0);
    measure_and_play(
        delay_is_inside ? "mosh over 300 ms"
                        : "mosh, with 300 ms after its client",
        terminal_start(
            (struct setup){.round_trip = delay_is_inside ? 0 : SLOW_ROUND_TRIP},
            sentence("mosh-client 127.0.0.1 %d", port).text));
    kill(delayer, SIGKILL);
    waitpid(delayer, NULL, 0);
    close(fd);
    terminal_free(server);
}

static void
play_through_zellij(void)
{
    struct path folder = fresh_folder(),
                config = path_in(folder.text, "config.kdl"),
                layout = path_in(folder.text, "layout.kdl");

    begin_match_at_home();
    write_text(config.text, "show_startup_tips false\nshow_release_notes "
                            "false\nsession_serialization false\n");
    write_text(layout.text, "layout {\n pane command=\"./touhu\" "
                            "close_on_exit=true borderless=true\n}\n");
    setenv("ZELLIJ_SOCKET_DIR", folder.text, 1);
    measure_and_play(
        "zellij over 300 ms",
        terminal_start(
            (struct setup){.round_trip = SLOW_ROUND_TRIP},
            sentence("zellij --config %s --layout %s", config.text, layout.text)
                .text));
}

void
bench_relays(void)
{
    struct path folder = fresh_folder(),
                config = path_in(folder.text, "tmux.conf");

    write_text(config.text, "set -g allow-passthrough on\nset -g status off\n");
    setenv("SCREENDIR", folder.text, 1);
    if (is_installed("screen"))
        play_through("screen, 0 to 400 ms",
                     "screen -c /dev/null -T screen-256color " GAME, 0);
    if (is_installed("tmux"))
        play_through("tmux, 0 to 400 ms",
                     sentence("tmux -S %s/socket -f %s new " GAME, folder.text,
                              config.text)
                         .text,
                     1);
    if (is_installed("zellij"))
        play_through_zellij();
}

void
bench_mosh(void)
{
    for (int inside = 0; inside < 2 && is_installed("mosh-server"); inside++)
        play_through_mosh(inside);
}
