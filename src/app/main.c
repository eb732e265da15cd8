/* touhu: pitch-pot in a terminal. Only this file reports a fault or exits. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/cli.h"
#include "app/door.h"
#include "app/loop.h"
#include "app/messages.h"
#include "app/start.h"
#include "base/translate.h"
#include "base/utf8.h"
#include "site/site.h"
#include "term/signals.h"
#include "ui/report.h"

#define EXIT_WRONG_CALL 2
/* The exit message has a time limit, as a guest may have stopped reading. */
#define GUEST_EXIT_MESSAGE_SECONDS 5

static int
complain(const char *cause, int status)
{
    print_complaint(cause);
    return status;
}

/* A line may quote the name of a file. */
static void
print_lines(char *text)
{
    for (const char *line = strtok(text, "\n"); line != NULL;
         line = strtok(NULL, "\n")) {
        utf8_print_safely(stdout, line);
        fputc('\n', stdout);
    }
}

/* Ctrl-C and Ctrl-\ count as quitting with `q`. The signal is known only once
 * the terminal is closed, so the screen is closed after the terminal. */
static bool
close_game(struct ui *ui, struct term *term, int *signal_number,
           struct fault *fault)
{
    ui_catch_up(ui);
    if (ui->navigation.done)
        navigation_close(&ui->navigation);

    bool closed = term_close(term, signal_number, fault);

    if (*signal_number == SIGINT || *signal_number == SIGQUIT)
        ui_go(ui, (struct route){.screen = SCREEN_QUIT});
    ui_close(ui);
    return closed;
}

static bool
play(const struct invocation *invocation, struct attendance *attendance,
     struct fault *fault)
{
    struct ui ui = {.storage.shared_path = invocation->shared_path};
    struct saved_game stored;
    struct term *term;
    int signal_number = 0;

    if (!start_load(invocation, &stored, fault) ||
        (term = start_game(&ui, invocation, &stored, fault)) == NULL)
        return false;

    struct loop loop = loop_begin(term, &ui, invocation->idle_limit);

    do
        attendance_name(attendance, ui.storage.home.guest);
    while (loop_turn(&loop));

    bool closed = close_game(&ui, term, &signal_number, fault);

    signals_let_kill(invocation->guest_command ? GUEST_EXIT_MESSAGE_SECONDS
                                               : 0);
    door_leave(attendance);
    if (!closed)
        return false;
    for (int part = 0; part < EXIT_PARTS; part++)
        print_lines(ui.exit_message.part[part]);
    for (int line = 0; ui.exit_message.report_wanted && line < REPORT_LINES;
         line++) {
        utf8_print_safely(
            stdout, report_line(line, &ui.terminal, &ui.canvas.display).text);
        fputc('\n', stdout);
    }
    if (loop.idle)
        puts(_("You were idle, so the game has let you go."));
    if (ui.exit_message.trouble.text[0] != '\0') {
        fflush(stdout);
        complain(ui.exit_message.trouble.text, EXIT_SUCCESS);
    }
    if (signal_number != 0) {
        fflush(stdout);
        signals_die_of(signal_number);
    }
    *fault = ui.navigation.failure;
    return fault->text[0] == '\0';
}

static bool
run(const struct invocation *invocation, struct fault *fault)
{
    const struct command *command = invocation->command;

    if (invocation->guest_command &&
        invocation->guest_command->prints_for_guests)
        command = invocation->guest_command;
    if (!door_check_guest(invocation, fault))
        return false;
    if (command->print != NULL &&
        (command->screen == SCREEN_NONE || invocation->must_print ||
         !isatty(STDOUT_FILENO)))
        return command->print(invocation, fault);

    struct attendance attendance;
    bool ok = door_enter(invocation, &attendance, fault) &&
              play(invocation, &attendance, fault);

    door_leave(&attendance);
    return ok;
}

int
main(int argc, char **argv)
{
    struct invocation invocation;
    struct fault fault;

    site_follow(cli_shared_path());
    start_language(cli_asks_for_ascii(argc, (const char *const *)argv));
    if (!cli_parse(argc, (const char *const *)argv, &invocation, &fault))
        return complain(fault.text, EXIT_WRONG_CALL);
    if (!run(&invocation, &fault))
        return complain(fault.text, EXIT_FAILURE);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fault_set(&fault, _("cannot write the output: %s"), fault_cause(errno));
        return complain(fault.text, EXIT_FAILURE);
    }
    return EXIT_SUCCESS;
}
