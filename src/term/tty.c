#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/translate.h"
#include "term/signals.h"

#define LAST_REPLY "\033[1;1R"
/* If output stays blocked this long at exit, the modes are left as they are. */
#define FAREWELL_WAIT SECONDS(10)

static struct {
    int fd, flags;
    struct termios cooked;
    char farewell[512];
    size_t farewell_length;
    nanos first_by, patience;
    volatile sig_atomic_t raw;
} tty;

nanos
tty_clock(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec;
}

bool
tty_open(struct fault *fault)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fault_set(
            fault, "%s",
            isatty(STDIN_FILENO)
                ? _("standard output is not a terminal (over ssh, use ssh -t)")
                : _("standard input is not a terminal (over ssh, use ssh -t)"));

    /* The device is opened anew, so the shell never shares our O_NONBLOCK. */
    const char *name = ttyname(STDOUT_FILENO);

    tty.fd = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    if (tty.fd < 0 || tty.fd >= FD_SETSIZE)
        tty.fd = STDOUT_FILENO;
    tty.flags = fcntl(tty.fd, F_GETFL);
    signals_catch(tty_restore);
    return true;
}

bool
tty_size(int *cols, int *rows)
{
    struct winsize size = {0};

    ioctl(tty.fd, TIOCGWINSZ, &size);
    if (size.ws_col == 0 || size.ws_row == 0)
        return false;
    *cols = size.ws_col;
    *rows = size.ws_row;
    return true;
}

static bool
in_background(void)
{
    pid_t foreground = tcgetpgrp(tty.fd);

    return foreground > 0 && foreground != getpgrp();
}

/* In the background, tcflow() stops us until `fg`. */
static bool
await_foreground(void)
{
    return tcflow(tty.fd, TCOON) == 0;
}

bool
tty_make_raw(void)
{
    /* While we wait there is nothing to restore, so a signal may kill us. */
    if (in_background() && !signals_run_killable(await_foreground))
        return false;
    if (!tty.raw)
        tcgetattr(tty.fd, &tty.cooked);

    struct termios raw = tty.cooked;

    /* ISIG is off, since the decoder must tell a typed Ctrl-C from a paste. */
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ECHONL | ISIG | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | INLCR | IGNCR | ISTRIP | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tty.raw = 1;
    tcsetattr(tty.fd, TCSANOW, &raw);
    fcntl(tty.fd, F_SETFL, tty.flags | O_NONBLOCK);
    return true;
}

void
tty_set_exit_bytes(const char *bytes, size_t length)
{
    tty.farewell_length = LESSER(length, sizeof tty.farewell);
    memcpy(tty.farewell, bytes, tty.farewell_length);
}

void
tty_set_reply_timeouts(nanos first_by, nanos for_the_rest)
{
    tty.first_by = first_by;
    tty.patience = for_the_rest;
}

static bool
ready_by(short events, nanos deadline)
{
    struct pollfd wanted = {.fd = tty.fd, .events = events};
    nanos left = deadline - tty_clock();

    return left > 0 && poll(&wanted, 1, (int)(left / MILLISECONDS(1)) + 1) > 0;
}

static bool
send_farewell(void)
{
    nanos deadline = tty_clock() + FAREWELL_WAIT;
    bool flushed = false;

    for (size_t sent = 0; sent < tty.farewell_length;) {
        ssize_t count =
            tty_write(tty.farewell + sent, tty.farewell_length - sent);

        if (count < 0)
            return false;
        sent += (size_t)count;
        if (sent < tty.farewell_length && !flushed) {
            /* Output has stalled, so old frames are discarded to make room. */
            tcflush(tty.fd, TCOFLUSH);
            flushed = true;
            sent = 0;
        } else if (count == 0 && !ready_by(POLLOUT, deadline)) {
            return false;
        }
    }
    return true;
}

/* Reads one byte at a time, so that what is typed after the reply reaches the
 * shell. Only a cursor report, and no arrow key, shows that the terminal
 * answers. */
static void
read_up_to_last_reply(void)
{
    nanos latest = tty_clock() + tty.patience;
    nanos deadline = LESSER(tty.first_by, latest);
    size_t matched = 0;
    bool in_report = false;
    char byte = 0;

    while (matched < sizeof LAST_REPLY - 1 && ready_by(POLLIN, deadline)) {
        ssize_t got = tty_read(&byte, 1);

        if (got < 0)
            return;
        if (got == 0)
            continue;
        if (in_report && byte == 'R')
            deadline = latest;
        if (byte == '\033')
            matched = 0;
        in_report = byte == '[' ? matched == 1
                                : in_report && (byte == ';' ||
                                                (byte >= '0' && byte <= '9'));
        matched = byte == LAST_REPLY[matched] ? matched + 1 : 0;
    }
}

void
tty_restore(void)
{
    if (!tty.raw || in_background())
        return;
    tty.raw = 0;
    if (send_farewell())
        read_up_to_last_reply();
    tcsetattr(tty.fd, TCSANOW, &tty.cooked);
    fcntl(tty.fd, F_SETFL, tty.flags);
}

int
tty_descriptor(void)
{
    return tty.fd;
}

static ssize_t
outcome(ssize_t count)
{
    if (count > 0)
        return count;
    return count < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ssize_t
tty_read(void *bytes, size_t size)
{
    return outcome(read(tty.fd, bytes, size));
}

ssize_t
tty_write(const void *bytes, size_t length)
{
    return outcome(write(tty.fd, bytes, length));
}
