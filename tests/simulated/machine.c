#include "simulated/machine.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "app/loop.h"
#include "app/start.h"
#include "app/wait.h"
#include "base/date.h"
#include "support/fixtures.h"
#include "support/program.h"
#include "term/signals.h"
#include "term/tmux.h"
#include "term/tty.h"

#define MOST_WORDS 16
/* More than are ever on the link at once. */
#define NOTED_REQUESTS 256

bool machine_other_pane;
size_t machine_leaked_bytes;
int machine_passed_requests;
bool machine_notes_steps;

static nanos now = SECONDS(100);
static struct machine {
    struct terminal *terminal;
    VTerm *relay;
    struct buffer input, farewell;
    nanos horizon; /* where the test wants to look again */
    struct ui ui;
    struct loop loop;
    int requests, steps[NOTED_REQUESTS];
    bool asleep;
} machine;

nanos
tty_clock(void)
{
    return now;
}

bool
tty_open(struct fault *fault)
{
    (void)fault;
    return true;
}

int
tty_descriptor(void)
{
    return -1;
}

bool
tty_size(int *cols, int *rows)
{
    *cols = machine.terminal->setup.cols;
    *rows = machine.terminal->setup.rows;
    return true;
}

bool
tty_make_raw(void)
{
    return true;
}

void
tty_set_exit_bytes(const char *bytes, size_t length)
{
    machine.farewell.length = 0;
    buffer_add(&machine.farewell, bytes, length);
}

void
tty_set_reply_timeouts(nanos first_by, nanos for_the_rest)
{
    (void)first_by, (void)for_the_rest;
}

void
tty_restore(void)
{
    tty_write(machine.farewell.bytes, machine.farewell.length);
}

ssize_t
tty_read(void *bytes, size_t size)
{
    size = LESSER(size, machine.input.length);
    if (size > 0) {
        memcpy(bytes, machine.input.bytes, size);
        buffer_drop_front(&machine.input, size);
    }
    return (ssize_t)size;
}

static bool
starts(const char *text, const char *with)
{
    return strncmp(text, with, strlen(with)) == 0;
}

/* Returns what follows the wrapping. */
static const char *
pass_on(const char *wrapped, struct buffer *far)
{
    const char *end = strstr(wrapped, "\033\\");
    bool tmux = starts(wrapped, "\033Ptmux;");

    REQUIRE(end != NULL &&
                tmux == (machine.terminal->setup.relay == RELAY_TMUX),
            "wrongly wrapped");
    if (machine.terminal->setup.passthrough_shut)
        return end + 2;
    machine_passed_requests++;
    for (wrapped += strlen(tmux ? "\033Ptmux;" : "\033P"); wrapped < end;
         wrapped++) {
        wrapped += tmux && *wrapped == '\033';
        buffer_add(far, wrapped, 1);
    }
    return end + 2;
}

/* The far end gets a request of another kind, so that it still counts frames.
 */
static void
go_through_relay(const char *text)
{
    struct buffer near = {0}, far = {0};

    while (*text) {
        if (starts(text, "\033P")) {
            text = pass_on(text, &far);
        } else if (starts(text, "\033[6n") || starts(text, "\033[>c")) {
            buffer_add(&near, text, 4);
            buffer_add_text(&far, text[2] == '6' ? "\033[5n" : "");
            text += 4;
        } else {
            buffer_add(&near, text, 1);
            buffer_add(&far, text++, 1);
        }
    }
    vterm_input_write(machine.relay, near.bytes, near.length);
    terminal_take_output(machine.terminal, far.bytes, far.length);
    buffer_free(&near);
    buffer_free(&far);
}

static void
note_step(const char *text)
{
    for (; (text = strstr(text, "\033[6n")) != NULL; text++)
        machine.steps[++machine.requests % NOTED_REQUESTS] =
            machine.ui.backdrop.tableau.field.step;
}

int
machine_step_on_screen(void)
{
    return machine.steps[machine.terminal->requests % NOTED_REQUESTS];
}

bool
machine_is_asleep(void)
{
    return machine.asleep;
}

ssize_t
tty_write(const void *bytes, size_t length)
{
    char *text = strndup(bytes, length);

    if (machine_notes_steps)
        note_step(text);
    if (machine.relay != NULL)
        go_through_relay(text);
    else
        terminal_take_output(machine.terminal, text, length);
    free(text);
    return (ssize_t)length;
}

static void
answer_for_terminal(const char *bytes, size_t length, void *context)
{
    (void)context;
    if (bytes[length - 1] == 'c' && machine.terminal->setup.relay == RELAY_MOSH)
        buffer_add_text(&machine.input, "\033[>1;10;0c");
    else
        buffer_add(&machine.input, bytes, length);
}

ssize_t
program_take_input(struct terminal *terminal, const char *bytes, size_t length)
{
    (void)terminal;
    if (length == 4 && memcmp(bytes, "\033[0n", length) == 0)
        return (ssize_t)length;
    if (machine_other_pane)
        machine_leaked_bytes += length;
    else
        buffer_add(&machine.input, bytes, length);
    return (ssize_t)length;
}

enum tmux_colours
tmux_ask_colours(void)
{
    return TMUX_UNKNOWN;
}

struct signals
signals_take(void)
{
    return (struct signals){0};
}

void
signals_admit(void)
{
}

void
signals_stop(bool whole_job)
{
    (void)whole_job;
}

void
wait_for(struct watch *watches, int count, nanos deadline)
{
    nanos due = terminal_next_due(machine.terminal);

    /* A screen's descriptor is a real one. */
    if (count > 1 &&
        poll(&(struct pollfd){watches[1].fd, POLLIN, 0}, 1, 0) > 0) {
        watches[1].readable = true;
        deadline = now;
    }
    machine.asleep = deadline == NEVER;
    if (!watches->for_reading || machine.input.length == 0)
        now = GREATER(now, LESSER(deadline, LESSER(due, machine.horizon)));
    terminal_deliver(machine.terminal);
    watches->readable = watches->for_reading && machine.input.length > 0;
    watches->writable = watches->for_writing;
}

int64_t
wait_unix_time(void)
{
    return (int64_t)SOME_DAY * SECONDS_PER_DAY + now / SECONDS(1);
}

static void
start_relay(struct setup setup)
{
    static const char *const variables[RELAY_KINDS] = {[RELAY_TMUX] = "TMUX",
                                                       [RELAY_SCREEN] = "STY",
                                                       [RELAY_ZELLIJ] =
                                                           "ZELLIJ"};

    for (int relay = 0; relay < RELAY_KINDS; relay++)
        if (variables[relay] != NULL)
            setenv(variables[relay], relay == (int)setup.relay ? "1" : "", 1);
    if (setup.relay == RELAY_NONE)
        return;
    machine.relay = vterm_new(setup.rows, setup.cols);
    vterm_set_utf8(machine.relay, 1);
    vterm_output_set_callback(machine.relay, answer_for_terminal, NULL);
    vterm_state_reset(vterm_obtain_state(machine.relay), 1);
}

struct terminal *
terminal_start(struct setup setup, const char *command)
{
    struct sentence line = sentence("%s", strchr(command, ' '));
    const char *words[MOST_WORDS] = {"touhu"};
    struct ui *ui = &machine.ui;
    struct invocation invocation;
    struct saved_game stored;
    struct fault fault = {""};
    int count = 1;

    for (char *word = strtok(line.text, " ");
         word != NULL && count < MOST_WORDS; word = strtok(NULL, " "))
        words[count++] = word;
    REQUIRE(cli_parse(count, words, &invocation, &fault) &&
                start_load(&invocation, &stored, &fault),
            "%s", fault.text);
    machine = (struct machine){.terminal = terminal_new(setup)};
    machine_other_pane = false;
    machine_leaked_bytes = 0;
    machine_passed_requests = 0;
    start_relay(machine.terminal->setup);
    ui->storage.shared_path = getenv("TOUHU_SCORES");

    struct term *term = start_game(ui, &invocation, &stored, &fault);

    REQUIRE(term != NULL, "%s", fault.text);
    machine.loop = loop_begin(term, ui, invocation.idle_limit);
    return machine.terminal;
}

static void
end_game(void)
{
    struct fault fault;
    int signal_number;

    ui_catch_up(&machine.ui);
    ui_close(&machine.ui);
    REQUIRE(term_close(machine.loop.term, &signal_number, &fault), "%s",
            fault.text);
    machine.terminal->exited = true;
}

void
terminal_pump(struct terminal *terminal, nanos patience)
{
    machine.horizon = now + patience;
    if (terminal->exited)
        wait_for(&(struct watch){0}, 1, NEVER);
    else if (!loop_turn(&machine.loop))
        end_game();
}

void
terminal_free(struct terminal *terminal)
{
    if (!terminal->exited)
        end_game();
    if (machine.relay != NULL)
        vterm_free(machine.relay);
    buffer_free(&machine.input);
    buffer_free(&machine.farewell);
    terminal_delete(terminal);
}
