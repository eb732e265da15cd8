#include "support/terminal.h"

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

#include "base/utf8.h"
#include "support/fixtures.h"
#include "term/tty.h"

/* Reached only when a test has failed. */
#define GIVE_UP SECONDS(60)
#define MOST_WORDS 48
#define ASK_KEYBOARD "\033[?u"

/* From the shell: first the program's start, then each stop, then its end. */
struct report {
    nanos started;
    pid_t pid;
    int status;
};

nanos
terminal_clock(void)
{
    return tty_clock();
}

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
    /* Leaving would hang the terminal up; this returns when the test has gone.
     */
    _exit(read(reports, &end, 1) < 0);
}

static void
wire_add(struct terminal *terminal, struct wire *wire, const char *bytes,
         size_t length, int baud)
{
    struct packet *packet = malloc(sizeof *packet + length);
    nanos now = terminal_clock();
    nanos jitter =
        terminal->setup.jitter * rng_between(&terminal->rng, 0, 100) / 100;

    REQUIRE(packet != NULL, "out of memory");
    wire->free_at = GREATER(wire->free_at, now) +
                    (baud ? SECONDS(10) * (nanos)length / baud : 0);
    *packet = (struct packet){
        NULL, now, wire->free_at + terminal->setup.round_trip / 2 + jitter,
        length};
    memcpy(packet->bytes, bytes, length);
    *(wire->first ? &wire->last->next : &wire->first) = packet;
    wire->last = packet;
}

static struct packet *
wire_due(const struct wire *wire)
{
    return wire->first && wire->first->due <= terminal_clock() ? wire->first
                                                               : NULL;
}

static void
wire_drop(struct wire *wire)
{
    struct packet *packet = wire->first;

    wire->first = packet->next;
    free(packet);
}

static void
send_due(struct terminal *terminal)
{
    for (struct packet *packet; (packet = wire_due(&terminal->up)) != NULL;) {
        ssize_t sent = write(terminal->master, packet->bytes, packet->length);

        if (sent < 0)
            return;
        packet->length -= (size_t)sent;
        memmove(packet->bytes, packet->bytes + sent, packet->length);
        if (packet->length == 0)
            wire_drop(&terminal->up);
    }
}

void
terminal_send(struct terminal *terminal, const char *bytes)
{
    wire_add(terminal, &terminal->up, bytes, strlen(bytes), 0);
    send_due(terminal);
}

void
terminal_give_replies(struct terminal *terminal)
{
    terminal->withholding = false;
    buffer_add(&terminal->withheld, "", 1);
    terminal_send(terminal, terminal->withheld.bytes);
    terminal->withheld.length = 0;
}

static void
answer(const char *bytes, size_t length, void *context)
{
    struct terminal *terminal = context;
    char reply[64];

    snprintf(reply, sizeof reply, "%.*s", (int)length, bytes);
    if (terminal->setup.wide_ambiguous && strcmp(reply, "\033[1;2R") == 0)
        reply[4] = '3';
    if (terminal->withholding)
        buffer_add_text(&terminal->withheld, reply);
    else if (!terminal->setup.silent)
        terminal_send(terminal, reply);
    terminal->requests++;
    if (terminal->on_frame != NULL)
        terminal->on_frame(terminal, terminal->context);
}

struct terminal *
terminal_start(struct setup setup, const char *command)
{
    struct terminal *terminal = calloc(1, sizeof *terminal);
    struct report report = {0};
    int reports[2] = {-1, -1};

    REQUIRE(terminal != NULL &&
                socketpair(AF_UNIX, SOCK_STREAM, 0, reports) == 0,
            "no resources");
    terminal->setup = setup;
    terminal->master = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(terminal->master >= 0 && grantpt(terminal->master) == 0 &&
                unlockpt(terminal->master) == 0,
            "no pty");
    terminal->slave = open(ptsname(terminal->master), O_RDWR | O_NOCTTY);
    fcntl(terminal->master, F_SETFL, O_NONBLOCK);
    tcgetattr(terminal->slave, &terminal->before);

    terminal->vterm = vterm_new(24, 80);
    vterm_set_utf8(terminal->vterm, 1);
    vterm_output_set_callback(terminal->vterm, answer, terminal);
    vterm_screen_enable_altscreen(vterm_obtain_screen(terminal->vterm), 1);
    vterm_screen_reset(vterm_obtain_screen(terminal->vterm), 1);
    terminal_resize(terminal, setup.cols ? setup.cols : 80,
                    setup.rows ? setup.rows : 24);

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
    vterm_free(terminal->vterm);
    buffer_free(&terminal->log);
    buffer_free(&terminal->text);
    buffer_free(&terminal->withheld);
    free(terminal);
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
    while (terminal->down.first)
        wire_drop(&terminal->down);
    while (terminal->up.first)
        wire_drop(&terminal->up);
}

/* libvterm loses a character that is split between two calls. */
static void
show(struct terminal *terminal, const struct packet *packet)
{
    struct buffer *log = &terminal->log;
    size_t start = terminal->fed, end;

    terminal->was_sent = packet->sent;
    terminal->arrived = packet->due;
    buffer_add(log, packet->bytes, packet->length);
    for (end = log->length; end > start && (log->bytes[end - 1] & 0x80);)
        end--;
    if (terminal->setup.key_up && memmem(log->bytes + start, end - start,
                                         ASK_KEYBOARD, strlen(ASK_KEYBOARD)))
        terminal_send(terminal, "\033[?0u");
    terminal->fed = end;
    vterm_input_write(terminal->vterm, log->bytes + start, end - start);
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
    const struct wire *wires[] = {&terminal->down, &terminal->up};
    char bytes[8192];

    for (int i = 0; i < COUNT(wires); i++)
        if (wires[i]->first != NULL)
            patience =
                CLAMP(wires[i]->first->due - terminal_clock(), 0, patience);
    poll(ends, COUNT(ends),
         (int)((patience + MILLISECONDS(1) - 1) / MILLISECONDS(1)));

    ssize_t got =
        ends[0].revents ? read(terminal->master, bytes, sizeof bytes) : 0;

    if (got > 0)
        wire_add(terminal, &terminal->down, bytes, (size_t)got,
                 terminal->setup.baud);
    else if (ends[1].revents)
        take_report(terminal);
    for (const struct packet *packet;
         (packet = wire_due(&terminal->down)) != NULL;) {
        show(terminal, packet);
        wire_drop(&terminal->down);
    }
    send_due(terminal);
}

const char *
terminal_text(struct terminal *terminal, int first_row, int rows)
{
    terminal->text.length = 0;
    for (int row = first_row;
         row < LESSER(first_row + rows, terminal->setup.rows); row++) {
        VTermScreenCell cell;

        for (int col = 0; col < terminal->setup.cols;
             col += GREATER(cell.width, 1)) {
            char character[16] = "";

            vterm_screen_get_cell(vterm_obtain_screen(terminal->vterm),
                                  (VTermPos){row, col}, &cell);
            utf8_append(character, sizeof character,
                        cell.chars[0] && cell.chars[0] <= 0x10ffff
                            ? cell.chars[0]
                            : ' ');
            buffer_add_text(&terminal->text, character);
        }
        buffer_add_text(&terminal->text, "\n");
    }
    buffer_add(&terminal->text, "", 1);
    return terminal->text.bytes;
}

const char *
terminal_screen(struct terminal *terminal)
{
    return terminal_text(terminal, 0, terminal->setup.rows);
}

bool
terminal_shows(struct terminal *terminal, const char *text)
{
    return strstr(terminal_screen(terminal), text) != NULL;
}

int
terminal_reading(struct terminal *terminal, const char *word)
{
    const char *found = strstr(terminal_text(terminal, 0, 3), word);

    return found ? (int)(strtod(found + strlen(word), NULL) * 100 + 0.5) : -1;
}

void
terminal_wait_more(struct terminal *terminal, nanos since, const char *what,
                   int line)
{
    if (terminal_clock() - since > GIVE_UP)
        give_up("line %d: gave up waiting for %s, with this on screen:\n%s",
                line, what, terminal_screen(terminal));
    terminal_pump(terminal, MILLISECONDS(20));
}

void
terminal_wait_for(struct terminal *terminal, const char *text)
{
    for (nanos since = terminal_clock(); !terminal_shows(terminal, text);)
        terminal_wait_more(terminal, since, text, __LINE__);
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
