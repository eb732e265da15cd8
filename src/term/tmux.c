#include "term/tmux.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define LONGEST_WAIT_MS 2000

/* tmux lists each attached terminal's capabilities, one to a line. */
static _Noreturn void
list_capabilities(int output)
{
    int nowhere = open("/dev/null", O_RDWR);
    sigset_t none;

    /* The game has blocked its signals, and tmux must not inherit that. */
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);

    if (dup2(output, STDOUT_FILENO) >= 0 && dup2(nowhere, STDIN_FILENO) >= 0 &&
        dup2(nowhere, STDERR_FILENO) >= 0)
        execlp("tmux", "tmux", "show-messages", "-T", (char *)NULL);
    _exit(1);
}

static enum tmux_colours
read_capabilities(FILE *list)
{
    enum tmux_colours colours = TMUX_UNKNOWN;
    char line[256];

    while (fgets(line, sizeof line, list) != NULL)
        if (strstr(line, " setrgbb: ") != NULL && colours != TMUX_ROUNDS)
            colours = strstr(line, "[missing]") ? TMUX_ROUNDS : TMUX_PASSES;
    return colours;
}

enum tmux_colours
tmux_ask_colours(void)
{
    enum tmux_colours colours = TMUX_UNKNOWN;
    int ends[2];

    /* A program from the player's PATH must not inherit any privilege. */
    if (getuid() != geteuid() || getgid() != getegid() || pipe(ends) != 0)
        return colours;

    pid_t child = fork();

    if (child == 0)
        list_capabilities(ends[1]);
    close(ends[1]);

    /* A tmux server that is stuck must not keep the game from starting. */
    struct pollfd answer = {.fd = ends[0], .events = POLLIN};
    bool answers = poll(&answer, 1, LONGEST_WAIT_MS) > 0;
    FILE *list = answers ? fdopen(ends[0], "r") : NULL;

    if (!answers && child > 0)
        kill(child, SIGKILL);
    if (list != NULL) {
        colours = read_capabilities(list);
        fclose(list);
    } else {
        close(ends[0]);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
    return colours;
}
