#include "term/signals.h"

#include <stddef.h>
#include <unistd.h>

#include "base/macros.h"

/* We catch these and the real-time signals: all that would stop or end us. */
static const int noted[] = {
    SIGWINCH,  SIGTSTP, SIGCONT, SIGINT,  SIGTERM, SIGQUIT,   SIGHUP,
    SIGALRM,   SIGUSR1, SIGUSR2, SIGXCPU, SIGPIPE, SIGVTALRM, SIGPROF,
#ifdef __linux__
    SIGIO,     SIGPWR,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
};
static const int crashes[] = {SIGSEGV, SIGBUS,  SIGFPE, SIGILL,
                              SIGABRT, SIGTRAP, SIGSYS};
static const int killers[] = {SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGALRM};

static struct {
    sigset_t waiting_mask;
    void (*before_crash)(void);
    volatile sig_atomic_t resized, suspend_asked, continued, fatal;
} state;

static void
note(int number)
{
    if (number == SIGWINCH)
        state.resized = 1;
    else if (number == SIGTSTP)
        state.suspend_asked = 1;
    else if (number == SIGCONT)
        state.continued = 1;
    else
        state.fatal = number;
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
signals_die_of(int number)
{
    send_with_default_action(number, getpid());
    _exit(128 + number);
}

static void
crash(int number)
{
    state.before_crash();
    signals_die_of(number);
}

static void
add_noted(int number, sigset_t *blocked)
{
    sigaddset(blocked, number);
    sigdelset(&state.waiting_mask, number);
    handle(number, note);
}

void
signals_catch(void (*before_crash)(void))
{
    static char crash_stack[65536]; /* the crash may be a stack overflow */
    stack_t stack;
    sigset_t blocked;

    state.before_crash = before_crash;
    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
        stack = (stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack};
        sigaltstack(&stack, NULL);
    }
    sigprocmask(SIG_BLOCK, NULL, &state.waiting_mask);
    sigemptyset(&blocked);
    for (int i = 0; i < COUNT(noted); i++)
        add_noted(noted[i], &blocked);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        add_noted(number, &blocked);
#endif
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    for (int i = 0; i < COUNT(crashes); i++)
        handle(crashes[i], crash);
    handle(SIGXFSZ, SIG_IGN); /* a file size limit is only a failed save */
}

const sigset_t *
signals_waiting_mask(void)
{
    return &state.waiting_mask;
}

void
signals_admit(void)
{
    sigset_t blocked;

    sigprocmask(SIG_SETMASK, &state.waiting_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
}

struct signals
signals_take(void)
{
    struct signals signals = {state.resized, state.suspend_asked,
                              state.continued, (int)state.fatal};

    state.resized = state.suspend_asked = state.continued = 0;
    return signals;
}

/* Lets the usual signals end the program, and returns the old signal mask. */
static sigset_t
become_killable(bool drop_pending)
{
    sigset_t unblocked, before;

    sigemptyset(&unblocked);
    for (int i = 0; i < COUNT(killers); i++) {
        sigaddset(&unblocked, killers[i]);
        if (drop_pending)
            handle(killers[i], SIG_IGN);
        handle(killers[i], SIG_DFL);
    }
    sigprocmask(SIG_UNBLOCK, &unblocked, &before);
    return before;
}

bool
signals_run_killable(bool (*block)(void))
{
    sigset_t before = become_killable(false);
    bool result = block();

    sigprocmask(SIG_SETMASK, &before, NULL);
    for (int i = 0; i < COUNT(killers); i++)
        handle(killers[i], note);
    return result;
}

void
signals_stop(bool whole_job)
{
    sigset_t pending, only;
    int taken;

    send_with_default_action(SIGTSTP, whole_job ? 0 : getpid());
    handle(SIGTSTP, note);

    /* The caller knows that we were continued, so SIGCONT is discarded. */
    sigemptyset(&only);
    sigaddset(&only, SIGCONT);
    if (sigpending(&pending) == 0 && sigismember(&pending, SIGCONT))
        sigwait(&only, &taken);
}

void
signals_let_kill(unsigned seconds)
{
    /* A signal that came while we were leaving anyway is dropped. */
    become_killable(true);
    alarm(seconds);
}
