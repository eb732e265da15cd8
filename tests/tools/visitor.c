/*
 * visitor NAME COMMAND: plays today's daily in whatever COMMAND starts, such as
 * an ssh client, and prints what is left on the terminal. NAME is a new guest's
 * name, or "-" for an account. Every arrow goes into the mouth.
 */
#include <stdio.h>
#include <string.h>

#include "support/fixtures.h"
#include "support/thrower.h"

int
main(int argc, char **argv)
{
    REQUIRE(argc == 3, "usage: visitor NAME|- COMMAND");

    struct layout layout = first_layout(layout_daily_seed(settled_today()));
    struct terminal *terminal = terminal_start((struct setup){0}, argv[2]);

    if (strcmp(argv[1], "-") != 0) {
        terminal_wait_for(terminal, "What is your name?");
        terminal_send(terminal, argv[1]);
        terminal_send(terminal, "\r");
        terminal_wait_for(terminal, "Write it down");
        terminal_send(terminal, "\r");
    }
    for (int arrow = 0; arrow < ARROWS; arrow++) {
        throw_exactly(terminal, &by_mouse,
                      attempt_for(&layout.fields[arrow], &rules1.meter,
                                  CALL_MOUTH, FATE_POT)
                          .launch);
    }
    terminal_wait_for(terminal, "Practise");
    terminal_send(terminal, "q");
    terminal_wait_for_exit(terminal);
    fputs(terminal_text(terminal, 0, 5), stdout);

    int status = terminal->status;

    terminal_free(terminal);
    return status != 0;
}
