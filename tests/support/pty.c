/* The real program on a pty, under a stand-in for a shell. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/fixtures.h"
#include "support/program.h"

#define MOST_WORDS 48

/* From the shell: first the program's start, then each stop, then its end. */
struct report {
    nanos started;
    pid_t pid;
    int status;
};

static void
run_program(const struct terminal *terminal, const char *command, int reports)
{
    char line[4096] = "", *words[MOST_WORDS] = {strtok(
                              strncpy(line, command, sizeof line - 1), " ")};

    for (int i = 1; i < MOST_WORDS - 1 && words[i - 1] != NULL; i++)
        words[i] = strtok(NULL, " ");
    setpgid(0, 0);
    tcsetpgrp(terminal->slave, getpid());
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(terminal->slave, fd);
    signal(SIGTTOU, SIG_DFL);
    signal(SIGHUP, terminal->setup.hang_up_ignored ? SIG_IGN : SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (terminal->setup.file_size_limit != NULL)
        setrlimit(RLIMIT_FSIZE, terminal->setup.file_size_limit);

    struct report report = {terminal_clock(), getpid(), 0};

    if (write(reports, &report, sizeof report) == sizeof report &&
        words[0] != NULL)
        execvp(words[0], words);
    _exit(127);
}

/* Job control needs a parent in the same session. It outlives a hang-up. */
static void
run_shell(const struct terminal *terminal, const char *command, int reports)
{
    struct report report = {0};
    char end;

    for (int fd = STDERR_FILENO + 1; fd < 1024; fd++)
        if (fd != terminal->slave && fd != reports)
            close(fd);
    setsid();
    ioctl(terminal->slave, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGTERM, SIG_DFL);
    if ((report.pid = fork()) == 0)
        run_program(terminal, command, reports);
    while (waitpid(report.pid, &report.status, WUNTRACED) > 0) {
        if (terminal->setup.job_control)
            tcsetpgrp(terminal->slave, getpid());
        if (write(reports, &report, sizeof report) != sizeof report)
            break;
    }
    /* Leaving would hang the terminal up, so wait until the test has gone. */
    _exit(read(reports, &end, 1) < 0);
}

struct terminal *
terminal_start(struct setup setup, const char *command)
{
    struct terminal *terminal = terminal_new(setup);
    struct report report = {0};
    int reports[2] = {-1, -1};

    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, reports) == 0, "no resources");
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(terminal->master >= 0 && grantpt(terminal->master) == 0 &&
                unlockpt(terminal->master) == 0,
            "no pty");
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY);
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    tcgetattr(terminal->slave, &terminal->before);

    if (!setup.no_size)
        terminal_resize(terminal, terminal->setup.cols, terminal->setup.rows);

    fflush(NULL);
    if ((terminal->shell = fork()) == 0)
        run_shell(terminal, command, reports[1]);
    close(reports[1]);
    terminal->reports = reports[0];
    REQUIRE(read(terminal->reports, &report, sizeof report) == sizeof report,
            "cannot run %s", command);
    terminal->pid = report.pid;
    terminal->started = report.started;
    return terminal;
}

void
terminal_free(struct terminal *terminal)
{
    if (!terminal->exited)
        kill(terminal->pid, SIGKILL);
    close(terminal->reports);
    terminal_hang_up(terminal);
    waitpid(terminal->shell, NULL, 0);
    terminal_delete(terminal);
}

void
terminal_resize(struct terminal *terminal, int cols, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows,
                           .ws_col = (unsigned short)cols};

    terminal->setup.cols = cols;
    terminal->setup.rows = rows;
    vterm_set_size(terminal->vterm, rows, cols);
    ioctl(terminal->master, TIOCSWINSZ, &size);
}

void
terminal_hang_up(struct terminal *terminal)
{
    if (terminal->master >= 0) {
        close(terminal->master);
        close(terminal->slave);
    }
    terminal->master = terminal->slave = -1;
    terminal_empty_link(terminal);
}

ssize_t
program_take_input(struct terminal *terminal, const char *bytes, size_t length)
{
    return write(terminal->master, bytes, length);
}

static void
take_report(struct terminal *terminal)
{
    struct report report = {0};

    REQUIRE(read(terminal->reports, &report, sizeof report) == sizeof report,
            "the shell has gone");
    terminal->status = report.status;
    terminal->stopped = WIFSTOPPED(report.status);
    terminal->exited = !terminal->stopped;
}

void
terminal_pump(struct terminal *terminal, nanos patience)
{
    struct pollfd ends[] = {{terminal->master, POLLIN, 0},
                            {terminal->reports, POLLIN, 0}};
    nanos until_due = terminal_next_due(terminal) - terminal_clock();
    char bytes[8192];

    patience = CLAMP(until_due, 0, patience);
    poll(ends, COUNT(ends),
         (int)((patience + MILLISECONDS(1) - 1) / MILLISECONDS(1)));

    ssize_t got =
        ends[0].revents ? read(terminal->master, bytes, sizeof bytes) : 0;

    if (got > 0)
        terminal_take_output(terminal, bytes, (size_t)got);
    else if (ends[1].revents)
        take_report(terminal);
    terminal_deliver(terminal);
}

static bool
has_output(const struct terminal *terminal)
{
    return poll(&(struct pollfd){terminal->master, POLLIN, 0}, 1, 0) > 0;
}

void
terminal_wait_for_exit(struct terminal *terminal)
{
    WAIT_UNTIL(terminal, (terminal->exited || terminal->stopped) &&
                             !has_output(terminal) && !terminal->down.first &&
                             !terminal->up.first);
}
