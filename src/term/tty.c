#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/translate.h"

/* No frame parks the cursor at home, so this reply is known to be the last. */
#define LAST_REQUEST "\033[H\033[6n"
#define LAST_REPLY "\033[1;1R"

static const int noted_signals[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT,
                                    SIGTERM,  SIGQUIT, SIGHUP,  SIGALRM,
                                    SIGUSR1,  SIGUSR2, SIGXCPU, SIGPIPE};
static const int crash_signals[] = {SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                                    SIGABRT, SIGTRAP, SIGSYS};

static struct {
    int fd, flags;
    struct termios cooked;
    sigset_t waiting_mask;
    char farewell[512];
    size_t farewell_length;
    nanos first_by, patience;
    volatile sig_atomic_t raw, resized, suspend_asked, continued, fatal_signal;
} tty;

nanos
tty_clock(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return SECONDS(now.tv_sec) + now.tv_nsec;
}

static void
note_signal(int number)
{
    if (number == SIGWINCH)
        tty.resized = 1;
    else if (number == SIGTSTP)
        tty.suspend_asked = 1;
    else if (number == SIGCONT)
        tty.continued = 1;
    else
        tty.fatal_signal = number;
}

static void
handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_flags = SA_ONSTACK};

    action.sa_handler = handler;
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void
send_with_default_action(int number, pid_t whom)
{
    sigset_t only, before;

    sigemptyset(&only);
    sigaddset(&only, number);
    handle(number, SIG_DFL);
    kill(whom, number);
    sigprocmask(SIG_UNBLOCK, &only, &before);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

void
tty_die_of(int signal_number)
{
    send_with_default_action(signal_number, getpid());
    _exit(128 + signal_number);
}

static void
crash(int number)
{
    tty_restore();
    tty_die_of(number);
}

/* Signals come in only during the wait, so none slips in just before it. */
static void
catch_signals(void)
{
    static char crash_stack[65536]; /* the crash may be a stack overflow */
    stack_t stack;
    sigset_t noted;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack = (stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack};
        sigaltstack(&stack, NULL);
    }
    sigemptyset(&noted);
    for (int i = 0; i < COUNT(noted_signals); i++)
        sigaddset(&noted, noted_signals[i]);
    sigprocmask(SIG_BLOCK, &noted, &tty.waiting_mask);
    for (int i = 0; i < COUNT(noted_signals); i++) {
        sigdelset(&tty.waiting_mask, noted_signals[i]);
        handle(noted_signals[i], note_signal);
    }
    for (int i = 0; i < COUNT(crash_signals); i++)
        handle(crash_signals[i], crash);
    handle(SIGXFSZ, SIG_IGN); /* a file size limit is only a failed save */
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

    /* Opened anew if we may, so that the shell never shares our O_NONBLOCK. */
    const char *name = ttyname(STDOUT_FILENO);

    tty.fd = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    if (tty.fd < 0 || tty.fd >= FD_SETSIZE)
        tty.fd = STDOUT_FILENO;
    tty.flags = fcntl(tty.fd, F_GETFL);
    catch_signals();
    return true;
}

void
tty_size(int *cols, int *rows)
{
    struct winsize size = {0};

    ioctl(tty.fd, TIOCGWINSZ, &size);
    /* A serial line knows no size. */
    *cols = size.ws_col > 0 ? size.ws_col : 80;
    *rows = size.ws_row > 0 ? size.ws_row : 24;
}

static bool
in_background(void)
{
    pid_t foreground = tcgetpgrp(tty.fd);

    return foreground > 0 && foreground != getpgrp();
}

/*
 * In the background, tcflow() stops us until `fg`. Meanwhile there is nothing
 * to restore, so `kill` may simply kill.
 */
static bool
await_foreground(void)
{
    static const int killers[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT};
    sigset_t unblocked, before;

    if (!in_background())
        return true;
    sigemptyset(&unblocked);
    for (int i = 0; i < COUNT(killers); i++) {
        sigaddset(&unblocked, killers[i]);
        handle(killers[i], SIG_DFL);
    }
    sigprocmask(SIG_UNBLOCK, &unblocked, &before);

    bool ours = tcflow(tty.fd, TCOON) == 0;

    sigprocmask(SIG_SETMASK, &before, NULL);
    for (int i = 0; i < COUNT(killers); i++)
        handle(killers[i], note_signal);
    return ours;
}

bool
tty_make_raw(void)
{
    if (!await_foreground())
        return false;
    if (!tty.raw)
        tcgetattr(tty.fd, &tty.cooked);

    struct termios raw = tty.cooked;

    /* No ISIG: a pasted Ctrl-C must not quit, so the decoder sees it first. */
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
tty_set_farewell(const char *modes, const char *screen, size_t length)
{
    snprintf(tty.farewell, sizeof tty.farewell, "%s%s%.*s", modes, LAST_REQUEST,
             (int)length, screen);
    tty.farewell_length = strlen(tty.farewell);
}

void
tty_set_patience(nanos first_by, nanos for_the_rest)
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
    nanos deadline = tty_clock() + SECONDS(1);
    bool flushed = false;

    for (size_t sent = 0; sent < tty.farewell_length;) {
        ssize_t count =
            tty_write(tty.farewell + sent, tty.farewell_length - sent);

        if (count < 0)
            return false;
        sent += (size_t)count;
        if (sent < tty.farewell_length && !flushed) {
            /* Stalled: old frames make room. */
            tcflush(tty.fd, TCOFLUSH);
            flushed = true;
            sent = 0;
        } else if (count == 0 && !ready_by(POLLOUT, deadline)) {
            return false;
        }
    }
    return true;
}

/* Byte by byte, so that what is typed after the reply reaches the shell. */
static void
read_up_to_last_reply(void)
{
    nanos latest = tty_clock() + tty.patience;
    nanos deadline = LESSER(tty.first_by, latest);
    size_t matched = 0;
    char byte = 0;

    while (matched < sizeof LAST_REPLY - 1 && ready_by(POLLIN, deadline) &&
           tty_read(&byte, 1) >= 0) {
        if (byte == '\033') {
            matched = 0;
            deadline = latest;
        }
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

void
tty_stop(bool whole_job)
{
    sigset_t pending, only;
    int taken;

    send_with_default_action(SIGTSTP, whole_job ? 0 : getpid());
    handle(SIGTSTP, note_signal);

    /* The caller knows that we were continued; that is no news. */
    sigemptyset(&only);
    sigaddset(&only, SIGCONT);
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGCONT))
        sigwait(&only, &taken);
}

int
tty_descriptor(void)
{
    return tty.fd;
}

const sigset_t *
tty_waiting_mask(void)
{
    return &tty.waiting_mask;
}

struct tty_signals
tty_take_signals(void)
{
    struct tty_signals signals = {
        .resized = tty.resized,
        .suspend_asked = tty.suspend_asked,
        .continued = tty.continued,
        .fatal_signal = tty.fatal_signal,
    };

    tty.resized = tty.suspend_asked = tty.continued = 0;
    return signals;
}

void
tty_admit_signals(void)
{
    sigset_t blocked;

    sigprocmask(SIG_SETMASK, &tty.waiting_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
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
